"""Lists a crate's public Rust items from rustdoc's JSON.

Each line is one thing that a program may rely on, so a change that can break a program removes a
line. Where an addition breaks programs too, as a variant of an exhaustive enum does, one line names
all the members. Items that are hidden from the documentation are left out.
"""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]

# Stable Rust cannot name these.
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}


def variant_of(node: Node | str) -> tuple[str, Any]:
    """The name and the contents of one of rustdoc's enums."""
    return (node, None) if isinstance(node, str) else next(iter(node.items()))


def enclose(before: str, parts: Iterable[str], after: str = "", between: str = ", ") -> str:
    text = between.join(parts)
    return text and before + text + after


class Crate:
    def __init__(self, path: Path) -> None:
        self.docs: Node = json.loads(path.read_text(encoding="utf-8"))
        root = self.item(self.docs["root"])
        self.public = sorted(self.walk(root, root["name"]), key=lambda pair: len(pair[0]))
        # An item with several paths goes by the longest, which is in its own module.
        self.names = {item["id"]: path for path, item in self.public}

    def item(self, number: int) -> Node:
        found: Node = self.docs["index"][str(number)]
        return found

    def walk(self, item: Node, path: str) -> Iterator[tuple[str, Node]]:
        yield path, item
        for member in map(self.item, item["inner"].get("module", {}).get("items", [])):
            use = member["inner"].get("use")
            if use and use["is_glob"]:
                raise NotImplementedError(f"a glob import in {path}")
            target = self.item(use["id"]) if use else member
            yield from self.walk(target, f"{path}::{(use or member)['name']}")

    def path(self, path: Node) -> str:
        name: str = self.names.get(path["id"]) or self.docs["paths"][str(path["id"])]["path"][-1]
        return name + (self.show(path["args"]) if path["args"] else "")

    def show(self, node: Node) -> str:
        """A type, a bound, or the arguments of either, much as Rust writes it."""
        kind, it = variant_of(node)
        match kind:
            case "primitive" | "generic" | "lifetime" | "outlives" | "param":
                return str(it)
            case "type" | "equality":
                return self.show(it)
            case "const":
                return str(it["expr"])
            case "resolved_path":
                return self.path(it)
            case "borrowed_ref" | "raw_pointer":
                sign = "*" if kind == "raw_pointer" else "&"
                lifetime = f"{it['lifetime']} " if it.get("lifetime") else ""
                return f"{sign}{lifetime}{'mut ' * it['is_mutable']}{self.show(it['type'])}"
            case "slice":
                return f"[{self.show(it)}]"
            case "array":
                return f"[{self.show(it['type'])}; {it['len']}]"
            case "tuple":
                return f"({', '.join(map(self.show, it))})"
            case "impl_trait":
                return "impl" + self.bounds(it).removeprefix(":")
            case "dyn_trait":
                traits = [self.path(bound["trait"]) for bound in it["traits"]]
                return "dyn " + " + ".join(filter(None, [*traits, it["lifetime"]]))
            case "qualified_path":
                return f"{self.show(it['self_type'])}::{it['name']}"
            case "trait_bound":
                return ("?" if it["modifier"] == "maybe" else "") + self.path(it["trait"])
            case "use":
                return f"use<{', '.join(map(self.show, it))}>"
            case "angle_bracketed":
                bound = (f"{c['name']} = {self.show(c['binding'])}" for c in it["constraints"])
                return enclose("<", [*map(self.show, it["args"]), *bound], ">")
            case "parenthesized":
                return self.call(it["inputs"], it["output"])
            case "bound_predicate":
                return self.show(it["type"]) + self.bounds(it["bounds"])
        raise NotImplementedError(node)

    def call(self, inputs: Iterable[Node], output: Node | None) -> str:
        return self.show({"tuple": inputs}) + (f" -> {self.show(output)}" if output else "")

    def bounds(self, bounds: list[Node]) -> str:
        return enclose(": ", map(self.show, bounds), between=" + ")

    def generics(self, item: Node) -> tuple[str, str]:
        """The parameters, and the where clause."""
        generics = item.get("generics", {"params": [], "where_predicates": []})
        parameters = []
        for parameter in generics["params"]:
            _, it = variant_of(parameter["kind"])
            if not it.get("is_synthetic"):
                outlives = [{"outlives": lifetime} for lifetime in it.get("outlives", [])]
                parameters.append(parameter["name"] + self.bounds(it.get("bounds", outlives)))
        clause = enclose(" where ", map(self.show, generics["where_predicates"]))
        return enclose("<", parameters, ">"), clause

    def members(self, path: str, numbers: list[int | None]) -> Iterator[str]:
        for number in filter(lambda number: number is not None, numbers):
            member = self.docs["index"][str(number)]
            yield from self.describe(f"{path}::{member['name']}", member)

    def closed_set(self, path: str, what: str, numbers: list[Any]) -> str:
        return f"{path} has only the {what} {{{', '.join(self.item(n)['name'] for n in numbers)}}}"

    def fields(self, path: str, item: Node, shape: Node | str) -> Iterator[str]:
        kind, it = variant_of(shape)
        numbers = it["fields"] if isinstance(it, dict) else it or []
        yield from self.members(path, numbers)
        private = None in numbers or (isinstance(it, dict) and it["has_stripped_fields"])
        if "non_exhaustive" not in item["attrs"] and not private:
            yield (
                self.closed_set(path, "fields", numbers) if it is not None else f"{path} is {kind}"
            )

    def implementation(self, path: str, it: Node) -> Iterator[str]:
        parameters, clause = self.generics(it)
        if it["trait"] is None:
            owner = path + self.show(it["for"]).removeprefix(path)
            for line in self.members(owner, it["items"]):
                yield line + enclose(
                    " in impl", [parameters + clause] * (":" in parameters + clause)
                )
        elif not it["blanket_impl"] and not it["is_negative"]:
            trait = self.path(it["trait"])
            if trait not in UNSTABLE_TRAITS:
                head = f"{self.show(it['for'])}: {trait}"
                yield head + enclose(" for all ", [parameters] * (":" in parameters)) + clause
                types = [n for n in it["items"] if "assoc_type" in self.item(n)["inner"]]
                yield from self.members(head, types)

    def describe(self, path: str, item: Node) -> Iterator[str]:
        kind, it = variant_of(item["inner"])
        parameters, clause = self.generics(it)
        match kind:
            case "function":
                call = self.call((type_ for _, type_ in it["sig"]["inputs"]), it["sig"]["output"])
                yield f"{path}{parameters}{call}{clause}" + " is unsafe" * it["header"]["is_unsafe"]
                if it["header"]["is_const"]:
                    yield f"{path} is const"
            case "struct_field":
                yield f"{path}: {self.show(it)}"
            case "constant" | "assoc_const" | "static":
                yield f"{path}: {self.show(it['type'])}"
            case "type_alias" | "assoc_type":
                value = f" = {self.show(it['type'])}" if it["type"] else ""
                yield f"{path}{parameters}{self.bounds(it.get('bounds', []))}{value}{clause}"
            case "variant":
                yield path + (f" = {it['discriminant']['value']}" if it["discriminant"] else "")
                if it["kind"] != "plain":
                    yield from self.fields(path, item, it["kind"])
            case "module" | "struct" | "enum" | "trait":
                yield f"{path}{parameters}{self.bounds(it.get('bounds', []))}{clause} ({kind})"
                yield from self.contents(path, item)
            case _:
                raise NotImplementedError(f"{path} is a {kind}")

    def contents(self, path: str, item: Node) -> Iterator[str]:
        kind, it = variant_of(item["inner"])
        for name, layout in map(variant_of, item["attrs"]):
            if name == "repr":
                yield f"{path} has repr({', '.join(str(v) for v in layout.values() if v)})"
        if kind == "struct":
            yield from self.fields(path, item, it["kind"])
        elif kind == "enum":
            yield from self.members(path, it["variants"])
            if "non_exhaustive" not in item["attrs"] and not it["has_stripped_variants"]:
                yield self.closed_set(path, "variants", it["variants"])
        elif kind == "trait":
            yield from self.members(path, it["items"])
            required = [n for n in it["items"] if not is_provided(self.item(n))]
            yield self.closed_set(path, "required items", required)
            yield from [f"{path} is safe to implement"] * (not it["is_unsafe"])
            yield from [f"{path} is dyn compatible"] * it["is_dyn_compatible"]
        for number in it.get("impls", it.get("implementations", [])):
            yield from self.implementation(path, self.item(number)["inner"]["impl"])


def is_provided(member: Node) -> bool:
    kind, it = variant_of(member["inner"])
    return bool(it[{"function": "has_body", "assoc_const": "value", "assoc_type": "type"}[kind]])


def surface(rustdoc_json: Path) -> set[str]:
    crate = Crate(rustdoc_json)
    lines: set[str] = set()
    for path, item in crate.public:
        name = crate.names[item["id"]]
        lines.update(crate.describe(path, item) if path == name else [f"{path} is {name}"])
    return {line.replace("divnim::", "") for line in lines}
