"""Reports each line that a solution runs, with what it changed. The format is described in wire/WireMessage.java."""
import ast
import collections
import itertools
import operator
import sys
import types

FILE = "<solution>"
SCALARS = {int, float, bool, str, type(None)}
NOT_DATA = (type, types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType)
# A heap or a sort calls these in the middle of its own work.
UNRECORDED = {"__lt__", "__gt__", "__le__", "__ge__", "__eq__", "__hash__", "__repr__", "__str__"}
STACK, GLOBALS = 0, 1


def scalar(value):
    if isinstance(value, float) or (type(value) is int and abs(value) < 2 ** 63):
        return value
    if type(value) is int:
        return "%d bits" % value.bit_length() if value.bit_length() > 200 else str(value)
    if type(value) in SCALARS or type(value) is range or type(value).__module__ in ("decimal", "fractions"):
        return repr(value)[:60]
    return type(value).__name__


def kind_of(value):
    if type(value) in SCALARS:
        return None
    for base, kind in ((list, "LIST"), (collections.deque, "DEQUE"), (tuple, "TUPLE"), (dict, "MAP"),
                       ((set, frozenset), "SET"), (Variables, "OBJECT")):
        if isinstance(value, base):
            return kind
    if type(value).__module__ == "queue" and hasattr(value, "queue"):
        return {"PriorityQueue": "HEAP", "LifoQueue": "LIST"}.get(type(value).__name__, "DEQUE")
    return "OBJECT" if type(value).__module__ == "solution" else None


def data(names):
    return {name: value for name, value in names.items()
            if not isinstance(value, NOT_DATA) and not name.startswith(("__", "."))
            and (kind_of(value) or not callable(value))}


def fields(value):
    if isinstance(value, Variables):
        return value.read()
    slots = [name for owner in type(value).__mro__ for name, slot in vars(owner).items()
             if isinstance(slot, types.MemberDescriptorType) and hasattr(value, name)]
    return data({**{name: getattr(value, name) for name in slots}, **getattr(value, "__dict__", {})})


def items_of(value, kind):
    if kind in ("OBJECT", "MAP"):
        return list(itertools.chain.from_iterable((fields(value) if kind == "OBJECT" else value).items()))
    return value if type(value) is list else list(getattr(value, "queue", value))


def common(old, new, most):
    return min(most, next(itertools.compress(itertools.count(), map(operator.is_not, old, new)), most))


class Variables:
    """The variables of a running function, or the global ones."""

    def __init__(self, name, read, line=0):
        self.name, self.read, self.line = name, read, line


class Seen:
    def __init__(self, number, value, kind):
        # Holding the value keeps its id from being used again.
        self.number, self.value, self.kind = number, value, kind
        self.items, self.parts = [], []
        self.settled = False


class Recorder:
    def __init__(self, tree, module, meter, printed, limits, send):
        self.meter, self.printed, self.limits, self.send = meter, printed, limits, send
        self.first_lines = statement_lines(tree)
        self.module = module
        self.stack = []
        self.roots = [Seen(STACK, self.stack, "LIST"), Seen(GLOBALS, Variables("", self.globals), "OBJECT")]
        self.seen = {}
        self.steps = self.sent = 0
        self.call = -1
        self.failing = self.unwinding = False

    def globals(self):
        names = data(vars(self.module))
        for owner in list(vars(self.module).values()):
            if isinstance(owner, type) and owner.__module__ == "solution":
                names.update((name, value) for name, value in data(vars(owner)).items()
                             if not name.startswith("_") and not hasattr(value, "__get__"))
        return names

    def trace(self, frame, event, value):
        code = frame.f_code
        if code.co_filename != FILE or code.co_name.startswith("<") or code.co_name in UNRECORDED:
            return None
        if self.stack:
            self.step("CALL", frame.f_lineno)
        if len(self.stack) >= self.limits["depth"]:
            self.give_up("length")
        self.stack.append(Variables(code.co_name, lambda: self.variables(frame), frame.f_lineno))
        return self.follow

    def variables(self, frame):
        names = data(frame.f_locals)
        if kind_of(names.get("self")) == "OBJECT" and not fields(names["self"]):
            del names["self"]
        return names

    def follow(self, frame, event, value):
        top = self.stack[-1]
        if event == "line":
            self.failing = self.unwinding = False
            line = self.first_lines.get(frame.f_lineno, frame.f_lineno)
            if line != top.line or line not in self.first_lines:
                self.step("LINE", line)
                top.line = line
        elif event == "exception":
            self.failing = value[0] is not StopIteration
        elif event == "return":
            if not self.failing:
                self.step("RETURN", top.line, value)
            elif not self.unwinding:
                self.step("FAIL", top.line)
                self.unwinding = True
            self.stack.pop()
        return self.follow

    def give_up(self, reason):
        sys.settrace(None)
        self.meter.stop(reason, self.stack[-1].line)

    def step(self, event, next_line, returned=None):
        self.report = report = {"step": [self.stack[-1].line, event, self.call, next_line], "new": [], "set": []}
        waiting = list(self.roots)
        if returned is not None:
            report["returned"] = self.datum(returned)
            waiting += self.parts([returned])
        visited = set()
        while waiting:
            seen = waiting.pop()
            if not seen.settled and seen.number not in visited:
                visited.add(seen.number)
                self.compare(seen)
                waiting += seen.parts
        report["printed"] = self.printed.take()
        self.steps += 1
        self.send(report, self.steps < 2000 or self.steps % 256 == 0)
        if self.steps >= self.limits["recorded"] or self.sent > self.limits["items"]:
            self.give_up("length")

    def compare(self, seen):
        old, new = seen.items, items_of(seen.value, seen.kind)
        if len(new) > self.limits["size"]:
            new = new[:self.limits["size"]]
        # Equality is far quicker than identity on a long list of numbers.
        if len(old) == len(new) and (old == new if len(old) > 64 and not seen.parts else
                                     all(map(operator.is_, old, new))):
            return
        most = min(len(old), len(new))
        start = common(old, new, most)
        end = common(reversed(old), reversed(new), most - start)
        named = seen.kind == "OBJECT"
        added = [new[at] if named and at % 2 == 0 else self.datum(new[at]) for at in range(start, len(new) - end)]
        self.report["set"].append([seen.number, start, len(old) - start - end, added])
        self.sent += len(added) + 1
        if seen.parts or any(type(item) is list for item in added):
            seen.parts = self.parts(new)
        seen.items = list(new)
        seen.settled = seen.kind == "TUPLE" and not seen.parts

    def parts(self, items):
        found = (self.seen.get(id(item)) for item in items if type(item) not in SCALARS)
        return [seen for seen in found if seen and not seen.settled]

    def datum(self, value):
        kind = kind_of(value)
        if not kind:
            return scalar(value)
        if id(value) not in self.seen:
            seen = self.seen[id(value)] = Seen(len(self.seen) + len(self.roots), value, kind)
            name = value.name if isinstance(value, Variables) else type(value).__name__
            self.report["new"].append([seen.number, kind, name])
        return [self.seen[id(value)].number]


def statement_lines(tree):
    """For each line of a statement that is written over several, its first line."""
    first = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt) and not isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            head = getattr(node, "test", None) or getattr(node, "iter", None)
            last = head.end_lineno if head else node.lineno if hasattr(node, "body") else node.end_lineno
            if last > node.lineno and not hasattr(node, "cases"):
                first.update((line, node.lineno) for line in range(node.lineno, last + 1))
    return first
