// Switching the language keeps the reader's place on the page.

for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".languages a"))) {
  link.addEventListener("click", () => {
    const reached = /** @type {HTMLAnchorElement | null} */ (document.querySelector(".navigation [aria-current=location]"));
    const top = document.querySelector(":target")?.getBoundingClientRect().top ?? -1;
    link.hash = (top >= 0 && top < innerHeight) || !reached ? location.hash : reached.hash;
  });
}
