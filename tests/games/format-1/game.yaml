# Frozen. Every later version must open this game unchanged and give the values in tests/acceptance/format-1.yaml.
format: 1
title: All of Format 1
summary: A game that uses everything once.
language: en-GB
credits: Written for the tests of **Rulesmith**.
url: https://example.org/format-1
theme: {accent: "#235", accent_dark: "#99bbee", logo: mark.svg, cover: assets/mark.svg}
