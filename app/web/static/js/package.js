// The document beside a report: its files as tabs, and a row's quotes lit on its page or in its text.
// `ranges` is "start-end start-end", in the server's offsets.
"use strict";

// For each range that is lit, its first piece of text and its rectangle, where it has them.
let litPlaces = [];
let litAt = 0;

function showFile(file) {
  for (const each of all(".file")) each.hidden = each !== file;
  for (const tab of all(".tabs a")) tab.ariaCurrent = tab.hash === `#${file.id}` ? "true" : null;
}

function light(ranges) {
  const sheet = one(".sheet");
  if (!sheet) return;
  all(".lit", sheet).forEach((each) => each.classList.remove("lit"));
  const pieces = all("[data-at]", sheet);
  litPlaces = [...new Set(ranges.split(" "))].filter(Boolean).flatMap((range) => {
    const [start, end] = range.split("-").map(Number);
    const text = pieces.filter(({ dataset }) => start <= Number(dataset.at) && Number(dataset.at) < end);
    const rect = one(`[data-range="${range}"]`, sheet);
    for (const each of [...text, rect]) each?.classList.add("lit");
    return text.length || rect ? [{ text: text[0], rect }] : [];
  });
  for (const tab of all(".tabs a")) tab.classList.toggle("has-lit", Boolean(one(`${tab.hash} .lit`)));
  goToLit(0);
}

function goToLit(position) {
  litAt = position % (litPlaces.length || 1);
  const next = one("[data-next-lit]");
  if (next) next.hidden = litPlaces.length < 2;
  if (!litPlaces.length) return;
  next.textContent = `${litAt + 1} of ${litPlaces.length} lit ›`;
  const { text, rect } = litPlaces[litAt];
  const file = (text ?? rect).closest(".file");
  const asRead = one(".as-read", file);
  showFile(file);
  if (asRead && !(text && rect)) asRead.open = !rect;
  bringIntoView(rect && !asRead?.open ? rect : text);
}

// Only the document scrolls, so that the row stays under the finger. Part of its pane may be off the screen.
function bringIntoView(target) {
  const sheet = one(".sheet");
  const [frame, box] = [sheet, target].map((each) => each.getBoundingClientRect());
  const isOnScreen = frame.top < innerHeight - 60 && frame.bottom > 60;
  const [top, bottom] = isOnScreen ? [Math.max(frame.top, 0), Math.min(frame.bottom, innerHeight)] : [frame.top, frame.bottom];
  if (box.top < top + 36 || box.bottom > bottom - 8) sheet.scrollTop += box.top - top - (bottom - top) / 3;
  if (box.left < frame.left || box.right > frame.right) sheet.scrollLeft += box.left - frame.left - 12;
  // The last lines of a pane that runs off the screen cannot be scrolled any higher within it.
  const hidden = Math.min(target.getBoundingClientRect().top + 40, frame.bottom) - innerHeight;
  if (isOnScreen && hidden > 0) scrollBy(0, hidden);
}

function rangeOf({ start, end, file }) {
  const holder = all("[data-files]").find(({ dataset }) => JSON.parse(dataset.files).includes(file));
  return [start, end].map((at) => Number(at) + Number(holder?.dataset.offset ?? 0)).join("-");
}

on("focusin", "[data-ranges]", (holder) => light(holder.dataset.ranges));
on("click", "[data-ranges], blockquote[data-start]", (found) => {
  const { dataset } = found;
  const hasWords = dataset.start !== dataset.end;
  light(hasWords ? rangeOf(dataset) : found.closest("[data-ranges]")?.dataset.ranges ?? "");
});
on("click", "[data-next-lit]", () => goToLit(litAt + 1));
on("click", ".tabs a", (tab, event) => {
  event.preventDefault();
  showFile(one(tab.hash));
  one(".sheet").scrollTop = 0;
  const position = litPlaces.findIndex(({ text, rect }) => one(tab.hash).contains(text ?? rect));
  if (position >= 0) goToLit(position);
});
on("click", "[data-enlarge]", (button) => {
  button.ariaPressed = String(button.ariaPressed !== "true");
  goToLit(litAt);
});
on("toggle", ".as-read", (asRead) => {
  const { text, rect } = litPlaces[litAt] ?? {};
  const shown = asRead.open ? text : rect;
  if (shown && asRead.parentElement.contains(shown)) bringIntoView(shown);
});

on("toggle", ".control", async (row, event) => {
  if (event.target !== row || !row.open) return;
  // On a phone, a whole page is too small to read a line of.
  if (one(".sheet").clientWidth < 450) one("[data-enlarge]")?.setAttribute("aria-pressed", "true");
  light(row.dataset.ranges);
  if (row.dataset.loaded || !row.dataset.why) return;
  const answer = await fetch(row.dataset.why).catch(() => null);
  if (!answer?.ok || answer.redirected) return;
  // Our own page, escaped by the server.
  one("[data-part]", row).innerHTML = await answer.text();
  row.dataset.loaded = "yes";
});

if (one(".file")) showFile(one(".file"));
if (one("[data-enlarge]")) one("[data-enlarge]").hidden = false;
light(one(".sheet")?.dataset.lit ?? "");
