// Comforts only: every page works without this. Nothing here turns a package's text into markup.
"use strict";

const one = (selector, root = document) => root.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const on = (type, selector, handle) =>
  document.addEventListener(type, (event) => {
    const found = event.target.closest?.(selector);
    if (found) handle(found, event);
  }, true);

// ---- The keyboard: up and down within a list.

on("keydown", "[data-arrows]", (list, event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = all(list.dataset.arrows, list);
  const next = step && stops.includes(event.target) && stops[stops.indexOf(event.target) + step];
  if (!next || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  next.focus();
});

// ---- Forms.

on("click", "[data-print]", () => print());
on("click", "[data-back]", () => history.back());
on("click", "[data-tick]", ({ dataset: { tick }, form }) => {
  for (const box of all(".tick input", form)) {
    box.checked = tick !== "none" && (box.checked || ["", box.closest("tr").dataset.day].includes(tick));
  }
  one(".tick input", form)?.dispatchEvent(new Event("change", { bubbles: true }));
});

// A form is sent once, and only to a desk that answers, so that the page and its chosen files stay if it has stopped.
let cleared = null;
addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || form === cleared || !one("[data-pulse]")) return;
  if ((submitter?.getAttribute("formmethod") ?? form.getAttribute("method")) !== "post") return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const answer = await ask(one("[data-pulse]").dataset.pulse);
  if (!answer) return (form.ariaBusy = null);
  cleared = form;
  form.dispatchEvent(new Event("sending", { bubbles: true }));
  form.requestSubmit(submitter);
  cleared = null;
  // The page is still here if the answer was a download, or the person stopped it.
  setTimeout(() => (form.ariaBusy = null), 10000);
});

function prepare() {
  all("[data-print], [data-back], [data-ticking]").forEach((button) => (button.hidden = false));
  all("[data-zone]").forEach((field) => (field.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone));
}

function goToHash() {
  const target = location.hash && document.getElementById(location.hash.slice(1));
  if (!target) return;
  if (target.matches("details")) target.open = true;
  (target.matches("a") ? target : one("summary, input", target))?.focus();
}

// ---- Keeping up with other people, and with packages that are still being read.

// Null, with a notice, if the desk has stopped or no longer knows this person.
async function ask(address) {
  const options = { headers: { Accept: "application/json" }, signal: AbortSignal.timeout(20000) };
  const answer = await fetch(address, options).catch(() => null);
  const said = await answer?.json().catch(() => null);
  const isSignedOut = answer?.status === 401 || answer?.redirected;
  const trouble = isSignedOut ? "signed-out" : !said ? "stopped" : said.error ? "refusing" : "";
  one("[data-cause]").textContent = said?.error ?? "";
  all("[data-notice]").forEach((notice) => (notice.hidden = notice.dataset.notice !== trouble));
  document.body.classList.toggle("adrift", Boolean(trouble));
  return isSignedOut ? null : said;
}

async function look() {
  const watched = one("[data-watch]");
  const now = await ask(watched?.dataset.watch ?? one("[data-pulse]").dataset.pulse);
  if (!watched || !now || now.error) return;
  if (one("[data-done]")) one("progress").value = one("[data-done]").textContent = now.done;
  if (now.state === watched.dataset.state) return;
  const isInUse = watched.contains(document.activeElement) || one("input:checked", watched);
  one("[data-stale]").hidden = false;
  if (!watched.dataset.refresh || (isInUse && !("busy" in watched.dataset))) return;
  one("[data-stale]").hidden = true;
  const page = new DOMParser().parseFromString(await (await fetch(watched.dataset.refresh)).text(), "text/html");
  if (!one("[data-watch]", page)) return (one("[data-stale]").hidden = false);
  watched.replaceWith(one("[data-watch]", page));
  prepare();
  document.dispatchEvent(new Event("refreshed"));
}

function watch() {
  setTimeout(() => look().catch(() => {}).then(watch), one("[data-watch][data-busy]") ? 500 : 4000);
}

prepare();
goToHash();
addEventListener("hashchange", goToHash);
// A page that the browser kept for Back shows the desk as it was.
addEventListener("pageshow", (event) => event.persisted && location.reload());
if (one("[data-pulse]")) {
  one("[data-sign-in]").search = new URLSearchParams({ next: location.pathname + location.search });
  one(".notices").append(...all("[data-stale]"));
  addEventListener("focus", () => look().catch(() => {}));
  watch();
}
