"""A site's scheme.yaml laid over the shipped one that it extends."""

from dataclasses import replace

from prestart.facts.config import Config
from prestart.facts.errors import Source, suggest
from prestart.facts.tree import Tree
from prestart.rules.language.terms import refuse

_ITS_OWN = ("format", "id", "version")


def extended(base: Config, site: Config) -> Config:
    """Mappings merge key by key, lists grow, and a single value is replaced. Nothing can be taken away."""
    given, inherited = _by_key(site.tree), _by_key(base.tree)
    for key in _ITS_OWN:
        if key not in given:
            refuse(f"`{key}` is missing", site.place(["extends"], key=True), help="an extension has its own")
    if given["id"].text == inherited["id"].text:
        refuse("this is the id of the scheme that it extends", site.at(given["id"]), help="give it one of its own")
    if "precedence" in given:
        refuse("an extension keeps its base's verdicts", site.place(["precedence"], key=True), help="remove it")
    own, base_controls = _from(site.source, site.tree), _by_key(inherited["controls"])
    for name, control in _by_key(own).get("controls", Tree(0, 0)).pairs:
        if name.text not in base_controls and "rule" not in _by_key(control):
            hint = suggest(name.text or "", [known for known in base_controls if known])
            refuse(f"`{name.text}` has no `rule`, and is not a control of the base", site.at(name), help=hint)
        _mark_as_policy(control, site, is_new=name.text not in base_controls)
    # The site's parts are marked as its own, and all else is the base's.
    return Config(base.source, _merged(base.tree, own, base))


def _mark_as_policy(control: Tree, site: Config, *, is_new: bool) -> None:
    """Whatever a site changes is its own choice. Only a control that it adds can be said to be law."""
    basis = _by_key(control).get("basis")
    if basis is None and control.is_mapping and control.children is not None:
        control.children += (Tree(control.start, control.start, it, source=site.source) for it in ("basis", "policy"))
    elif basis and basis.text == "law" and not is_new:
        refuse("a control that an extension changes is site policy", site.at(basis), help="remove `basis`")


def _merged(base: Tree, own: Tree, config: Config) -> Tree:
    if base.children is None and own.children is None:
        return own
    if base.children is None or own.children is None or base.is_mapping != own.is_mapping:
        form = "a single value" if base.children is None else "a mapping" if base.is_mapping else "a list"
        places = config.at(own), config.at(base)
        refuse(f"the scheme that this extends has {form} here", *places, help="write it in the same form")
    if not own.is_mapping:
        listed = {child.text for child in base.children} - {None}
        return replace(own, children=[*base.children, *(child for child in own.children if child.text not in listed)])
    pairs = base.pairs
    unchanged = {key.text: position for position, (key, _) in enumerate(pairs)}
    for key, value in own.pairs:
        # A key that is given twice stays twice, and is refused with every other such key.
        if (position := unchanged.pop(key.text, None)) is None:
            pairs.append((key, value))
        else:
            pairs[position] = key, _merged(pairs[position][1], value, config)
    return replace(own, children=[tree for pair in pairs for tree in pair])


def _from(source: Source, tree: Tree) -> Tree:
    children = None if tree.children is None else [_from(source, child) for child in tree.children]
    return replace(tree, source=source, children=children)


def _by_key(tree: Tree) -> dict[str | None, Tree]:
    return {key.text: value for key, value in tree.pairs}
