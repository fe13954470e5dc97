# Frozen, like the game that it extends.
format: 1
title: A Variant of Format 1
extends: ../format-1
