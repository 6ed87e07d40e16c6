// Dropping files on the board.
"use strict";

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const renamed = (file, name) => new File([file], name, { lastModified: file.lastModified });

function offerOwnStarts(form) {
  const list = one("[data-own-starts]", form);
  form.closest("details").open = true;
  if (!list) return;
  const names = [...new Set([...form.elements.file.files].map((file) => file.name.split("/")[0]))];
  const onBoard = new Map(Object.entries(JSON.parse(one("[data-on-board]").dataset.onBoard)));
  const keptBy = (name) => onBoard.get(name.toLowerCase()) ?? onBoard.get(`${name.toLowerCase()}.zip`);
  const typed = new Map(all("input", list).map((field) => [field.name, field.value]));
  list.replaceChildren();
  if (names.some((name) => name.toLowerCase() === "desk.csv") || form.elements.package.value.trim()) return;
  if (names.length < 2 && !names.some(keptBy)) return;
  list.append(element("p", { textContent: "Any that start at another time" }));
  for (const name of names) {
    const field = element("input", { type: "datetime-local", name: `start of ${name}` });
    const about = element("span", { textContent: name });
    field.value = typed.get(field.name) ?? "";
    if (keptBy(name)) about.append(element("small", { textContent: keptBy(name) }));
    list.appendChild(element("label")).append(about, field);
  }
}

async function filesIn(entry) {
  // The name carries the path, so that the desk knows which files came in one folder.
  if (entry.isFile) return [renamed(await new Promise((give, fail) => entry.file(give, fail)), entry.fullPath.slice(1))];
  const reader = entry.createReader();
  const found = [];
  for (let some; (some = await new Promise((give, fail) => reader.readEntries(give, fail))).length; ) {
    for (const each of some) found.push(...(await filesIn(each)));
  }
  return found;
}

// A second drop adds to the first. Two loose files of one name may be two permits, so the desk gets both.
function addTo(chosen, file) {
  const old = chosen.get(file.name);
  const isAnother = old && (old.size !== file.size || old.lastModified !== file.lastModified);
  if (!isAnother || /\/|^desk\.csv$/i.test(file.name)) chosen.set(file.name, file);
  else addTo(chosen, renamed(file, file.name.replace(/(\.[^.]*)?$/, " (1)$1")));
}

async function takeDropped(form, transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  const files = entries.length ? (await Promise.all(entries.map(filesIn))).flat() : [...transfer.files];
  const [byName, chosen] = [new Map(), new DataTransfer()];
  [...form.elements.file.files, ...files].forEach((file) => addTo(byName, file));
  byName.forEach((file) => chosen.items.add(file));
  form.elements.file.files = chosen.files;
  offerOwnStarts(form);
  (form.elements.start ?? one("button", form)).focus();
}

// Sent from here, so that a refusal does not lose the files that were chosen.
async function send(form) {
  const [button, alert] = [one("button", form), one("[role=alert]", form)];
  button.disabled = true;
  try {
    const options = { method: "POST", body: new FormData(form), headers: { Accept: "application/json" } };
    const answer = await fetch(form.action, options);
    const said = answer.headers.get("Content-Type") === "application/json" ? await answer.json() : { error: await answer.text() };
    if (said.board) {
      form.dispatchEvent(new Event("sending", { bubbles: true }));
      return location.assign(said.board);
    }
    alert.textContent = `Nothing was checked: ${answer.status === 401 ? "sign in again" : said.error}.`;
  } catch {
    alert.textContent = "The files could not be sent. The desk may have stopped, or they may be too large.";
  }
  alert.hidden = button.disabled = false;
}

function acceptDrops(form) {
  form.addEventListener("change", ({ target }) => ["file", "package"].includes(target.name) && offerOwnStarts(form));
  form.addEventListener("submit", (event) => (event.preventDefault(), send(form)));
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") takeDropped(form, event.dataTransfer);
    });
  }
}

if (one("[data-drop]")) acceptDrops(one("[data-drop]"));
