// Ticking rows of the board.
"use strict";

function countTicks() {
  const count = all(".tick input:checked").length;
  if (one("[data-ticked]")) one("[data-ticked]").textContent = count ? `${count} ticked` : "";
}

function prepareBoard() {
  if (matchMedia("(max-width: 44em)").matches) one(".filter:not([data-in-use])")?.removeAttribute("open");
  const day = one(".days [aria-current]");
  if (day) day.parentElement.scrollLeft = day.offsetLeft - day.offsetWidth;
  countTicks();
}

on("change", ".tick input", countTicks);
document.addEventListener("refreshed", prepareBoard);
prepareBoard();
