// Switching the language keeps the reader's place on the page.

for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".languages a"))) {
  link.addEventListener("click", () => {
    const reached = /** @type {HTMLAnchorElement | null} */ (document.querySelector(".navigation [aria-current=location]"));
    link.hash = reached?.hash ?? location.hash;
  });
}
