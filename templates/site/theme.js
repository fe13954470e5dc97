// Runs before the page is drawn, so that it never flashes in the other theme.
"use strict";

document.documentElement.classList.add("has-script");
try {
  document.documentElement.dataset.theme = localStorage.getItem("rulesmith-theme") ?? "";
} catch {
  // Where storage is refused, the theme is the system's.
}
