format: 1
title: Every Field
summary: A character with a field of every type, and names that scripts could mistake for code.
