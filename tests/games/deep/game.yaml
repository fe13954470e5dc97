format: 1
title: Deep
summary: Formulas that nest further than a PDF viewer's stack goes.
