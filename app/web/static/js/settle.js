// The settling screen: a key for each answer, verdicts that follow the answers, and a draft that outlasts the page.
"use strict";

(() => {
  const form = one(".settling");
  const draftKey = JSON.stringify(["settling", document.body.dataset.package, form.dataset.document]);
  const fieldsNow = () => new URLSearchParams(new FormData(form));
  const choiceOf = (item, value) => one(`.answer.${value} input`, item);
  const ANSWERS = { r: "right", c: "corrected", n: "nothing", o: "open" };

  // Our own page, escaped by the server. Null if the desk did not answer.
  async function rendered(address, body) {
    const answer = await fetch(address, { method: "POST", body }).catch(() => null);
    return answer?.ok && !answer.redirected ? new DOMParser().parseFromString(await answer.text(), "text/html") : null;
  }

  // ---- The draft. The fields come and go, so it is the server that puts it back.

  let isSent = false;

  function keep() {
    const fields = fieldsNow();
    fields.delete("person");
    sessionStorage.setItem(draftKey, JSON.stringify({ fields: `${fields}`, from: form.dataset.look, isSent }));
  }

  async function restore() {
    const draft = JSON.parse(sessionStorage.getItem(draftKey));
    if (!draft || (draft.isSent && draft.from !== form.dataset.look)) return;
    form.inert = true;
    const page = await rendered(form.dataset.look, new URLSearchParams(draft.fields));
    form.inert = false;
    if (!page) return;
    const [before, name] = [`${fieldsNow()}`, form.elements.person?.value];
    form.replaceChildren(...one(".settling", page).childNodes);
    if (name) form.elements.person.value = name;
    if (before !== `${fieldsNow()}`) one("[data-restored]").hidden = false;
  }

  on("sending", ".settling", () => {
    isSent = true;
    keep();
  });
  on("click", "[data-discard]", () => sessionStorage.removeItem(draftKey));

  // ---- Verdicts and fields that follow the answers. One request at a time, and the last has all of them.

  let isAsking = false;
  let isBehind = false;
  // The editor whose new fields are to have the focus.
  let wanted = null;

  async function follow() {
    keep();
    isBehind = true;
    one("#verdicts").classList.add("waiting");
    if (isAsking) return;
    isAsking = true;
    while (isBehind) {
      isBehind = false;
      const sent = fieldsNow();
      all(".more:not(.asked) select", form).forEach((select) => sent.delete(select.name));
      const part = await rendered(`${form.dataset.look}?part=1`, sent);
      if (part) show(part, sent);
      else await giveUp();
    }
    isAsking = false;
  }

  async function giveUp() {
    wanted = null;
    one("#verdicts").classList.add("behind");
    await ask(one("[data-pulse]").dataset.pulse);
  }

  function show(part, sent) {
    const [old, fresh] = [one("#verdicts"), one("#verdicts", part)];
    one("details", fresh)?.toggleAttribute("open", Boolean(one("details[open]", old)));
    fresh.classList.toggle("waiting", isBehind);
    old.replaceWith(fresh);
    for (const editor of all(".editor", form)) merge(editor, part.getElementById(editor.id), sent);
    for (const fault of all(".fault", form)) {
      // Nobody is told off for fields that they are still filling in.
      const isInHand = fault.parentElement.contains(document.activeElement) && !fault.textContent;
      fault.textContent = isInHand ? "" : (part.getElementById(fault.id)?.textContent ?? "");
    }
    keep();
  }

  // Fields that are on the page are never replaced, since somebody may be typing in them.
  function merge(editor, fresh, sent) {
    const isOpen = !editor.matches(".closed");
    const added = fresh ? all(".slot", fresh).filter((slot) => !document.getElementById(slot.id)) : [];
    if (fresh && !isOpen) editor.replaceWith(fresh);
    else if (fresh) one(".slots", editor).append(...added);
    else if (isOpen && !isBehind && !editor.contains(document.activeElement)) {
      editor.replaceChildren();
      editor.classList.add("closed");
    }
    const more = isOpen && one(".more.asked select", editor);
    if (more && sent.get(more.name)) {
      more.value = "";
      more.closest(".more").classList.remove("asked");
    }
    if (wanted !== editor.id || !fresh || (isOpen && one(".more.asked", editor))) return;
    wanted = null;
    const place = (isOpen && added[0]) || document.getElementById(editor.id);
    all("input:not([type=hidden]), select, summary", place).find((each) => each.checkVisibility())?.focus();
  }

  function addAskedFor(select) {
    if (!select.value) return;
    select.closest(".more").classList.add("asked");
    wanted = select.closest(".editor").id;
    follow();
  }

  // The arrow keys change a closed list at each step, so a choice made by keyboard waits for Enter.
  let isByKeyboard = false;
  on("keydown", ".settling", () => (isByKeyboard = true));
  on("pointerdown", ".settling", () => ([isByKeyboard, wanted] = [false, null]));
  on("click", "[data-more]", (button, event) => {
    event.preventDefault();
    addAskedFor(one("select", button.parentElement));
  });
  on("input", ".settling", (_, { target }) => {
    // Typing in a proposal is a choice to use it. It can still be unticked.
    if (target.closest(".proposed .fields")) one("[name$=-ticked]", target.closest(".proposed")).checked = true;
    keep();
  });
  on("input", "[data-another]", (field) => {
    const next = field.parentElement.cloneNode(true);
    one("input", next).value = "";
    field.removeAttribute("data-another");
    field.parentElement.after(next);
  });
  on("change", ".settling", (_, { target }) => {
    if (target.closest(".more")) return isByKeyboard || addAskedFor(target);
    if (target.matches(".always :checked")) choiceOf(target.closest(".item"), target.dataset.answer).checked = true;
    if (!target.closest("#save, .paper")) follow();
  });

  // ---- Saving. The server says the rest, beside the fields.

  on("click", "[data-save], [data-reopen]", (button, event) => {
    const why = form.elements.why;
    why.required = button.matches("[data-save]") && Boolean(one(".answer:is(.corrected, .nothing) :checked", form));
    if (![form.elements.person, why].every((field) => field?.reportValidity() ?? true)) event.preventDefault();
  });

  // ---- The keyboard.

  const goToSave = () => all("#save input").find((field, at, fields) => !field.value || at === fields.length - 1).focus();

  function move(item, step) {
    const items = all(".item", form);
    wanted = null;
    const next = items[items.indexOf(item) + step];
    if (!next) return step > 0 && goToSave();
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: next.offsetHeight > innerHeight / 2 ? "start" : "center" });
  }

  function answer(item, value, isAlways = false) {
    const choice = choiceOf(item, value);
    if (!choice || choice.disabled) return;
    choice.checked = true;
    all(".always input", item).forEach((box) => (box.checked = isAlways));
    if (value === "corrected") wanted = one(".editor", item).id;
    else move(item, 1);
    follow();
  }

  function enter(target, item) {
    if (target.closest(".more") && target.value) addAskedFor(target);
    else if (target.closest("#save")) one("[data-save]").click();
    else if (item) move(item, 1);
    else goToSave();
  }

  addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
    const item = target.closest(".item");
    const always = item && one(".always input", item);
    const isTyping = target.matches("input:not([type=radio], [type=checkbox]), select, textarea");
    const step = !isTyping && item && { ArrowDown: 1, ArrowUp: -1 }[key];
    // Letters that were meant for a field must not answer the doubts that follow.
    const letter = isTyping || wanted || target.closest(".editor") ? "" : key.toLowerCase();
    // A key that is held down answers nothing, so that no doubt is passed unseen.
    if (step) move(item, step);
    else if (key === "Enter" && target.matches(".item, .settling :is(input, select)")) event.repeat || enter(target, item);
    else if (letter === "s") goToSave();
    else if (always && letter === "a") event.repeat || answer(item, always.dataset.answer, true);
    else if (item && Object.hasOwn(ANSWERS, letter)) event.repeat || answer(item, ANSWERS[letter]);
    else return;
    event.preventDefault();
  });

  async function begin() {
    if ("posted" in form.dataset) {
      keep();
      // So that loading the page again does not send its form again.
      history.replaceState(null, "", form.getAttribute("action") + location.hash);
    } else await restore();
    form.classList.add("scripted");
    one(".keys")?.removeAttribute("hidden");
    const named = document.getElementById(location.hash.slice(1));
    if (named?.matches(".item")) named.focus();
    else if (!named) (one(".item:has(.fault:not(:empty))") ?? one(".item"))?.focus({ preventScroll: true });
  }

  begin();
})();
