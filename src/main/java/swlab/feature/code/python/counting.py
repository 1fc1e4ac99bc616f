"""Counts the work of a solution by rewriting its syntax tree, and stops it when it has done too much."""
import ast
import bisect
import builtins
import collections
import copy
import functools
import heapq
import math
import statistics
import types

SEQUENCES = (list, tuple, collections.deque)
WALKS_ITS_ARGUMENT = {
    max, min, sum, sorted, list, tuple, set, frozenset, dict, collections.deque, collections.Counter,
    heapq.heapify, heapq.nlargest, heapq.nsmallest, functools.reduce, math.fsum, copy.copy, copy.deepcopy,
    statistics.mean, statistics.median,
}
INSERTS_IN_ORDER = {bisect.insort_left, bisect.insort_right}
METHODS = {"pop", "insert", "remove", "index", "count", "copy", "reverse", "sort", "extend", "extendleft", "rotate"}
# After the last allowed step the code goes on for this many more, which shows the loops that still turn.
LAST_LOOK = 10000


class Stop(BaseException):
    """Every later step raises it again, so a bare except does not help."""


class Meter:
    def __init__(self):
        self.loops = set()
        self.start(0, 0)

    def start(self, max_steps, max_work):
        self.steps = self.hidden = self.line = self.printing = 0
        self.max_steps, self.max_work = max_steps, max_work
        self.by_line = collections.defaultdict(int)
        self.looking = False
        self.stopped = None

    def tick(self, line):
        self.line = line
        self.by_line[line] += 1
        self.steps += 1
        if self.steps > self.max_steps:
            if self.looking or self.stopped:
                turning = [(count, at) for at, count in self.by_line.items() if at in self.loops]
                self.stop("steps", min(turning)[1] if turning else line)
            self.looking = True
            self.max_steps += LAST_LOOK
            self.by_line.clear()
        return True

    def stop(self, reason, line):
        self.stopped = self.stopped or (reason, line)
        self.max_steps = -1
        raise Stop()

    def charge(self, work):
        self.by_line[self.line] += work
        self.hidden += work
        if self.hidden > self.max_work:
            self.stop("steps", self.line)

    def work(self):
        return self.steps + self.hidden - self.printing

    def before_print(self):
        return self.hidden, self.line

    def after_print(self, before, _):
        """Showing a list is no part of the algorithm. That work still counts towards the limit."""
        hidden, line = before
        self.printing += self.hidden - hidden
        self.by_line[line] -= self.hidden - hidden

    def each(self, items):
        for item in items:
            self.charge(1)
            yield item

    def walked(self, items):
        """Charges for a walk over the items. An iterator is charged as it is used."""
        if hasattr(items, "__next__"):
            return self.each(items)
        if hasattr(items, "__len__"):
            self.charge(len(items))
        return items

    def made(self, value):
        if isinstance(value, SEQUENCES) or (isinstance(value, str) and len(value) > 100000):
            self.charge(len(value))
        return value

    def times(self, left, right):
        for items, count in ((left, right), (right, left)):
            if isinstance(items, SEQUENCES + (str,)) and isinstance(count, int):
                self.charge(len(items) * max(count, 0))
        return left * right

    def search(self, items, sought):
        try:
            self.charge(items.index(sought))
        except ValueError:
            self.charge(len(items))

    def has(self, sought, items):
        if isinstance(items, SEQUENCES):
            self.search(items, sought)
        return sought in items

    def shift(self, items, at):
        """A list moves everything behind the place; a deque walks there from its nearer end."""
        if isinstance(at, slice):
            at = at.start or 0
        if isinstance(items, SEQUENCES) and isinstance(at, int):
            behind = max(0, len(items) - at if at >= 0 else -at)
            self.charge(behind if isinstance(items, list) else max(0, min(behind, len(items) - behind)))

    def function(self, called):
        """What to call in place of this: the thing itself, unless it hides work."""
        kind = type(called)
        if kind is types.BuiltinFunctionType and called.__name__ in METHODS and hasattr(called.__self__, "__len__"):
            return functools.partial(self.method, called)
        if kind in (types.BuiltinFunctionType, types.FunctionType, type):
            if called in WALKS_ITS_ARGUMENT:
                return lambda *args, **named: called(*map(self.walked, args), **named)
            if called is any or called is all:
                return lambda items: called(self.each(items))
            if called is map:
                return lambda function, *items: map(self.function(function), *items)
            if called in INSERTS_IN_ORDER:
                return functools.partial(self.insort, called)
        return called

    def insort(self, called, items, value, *args, **named):
        called(items, value, *args, **named)
        self.shift(items, items.index(value))

    def method(self, called, *args, **named):
        name, items = called.__name__, called.__self__
        if name == "copy":
            self.charge(len(items))
        elif not isinstance(items, SEQUENCES):
            pass
        elif name in ("pop", "insert"):
            self.shift(items, args[0] if args else -1)
        elif name in ("extend", "extendleft"):
            args = map(self.walked, args)
        elif name == "rotate":
            self.shift(items, args[0] if args else 1)
        elif args and (name == "index" or (name == "remove" and not isinstance(items, list))):
            self.search(items, args[0])
        else:
            self.charge(len(items))
        return called(*args, **named)

    def shifting(self, items):
        return Shifting(self, items)


class Shifting:
    """Stands for a list in `del items[i]` and `items[a:b] = …`."""

    def __init__(self, meter, items):
        self.meter, self.items = meter, items

    def __delitem__(self, at):
        self.meter.shift(self.items, at)
        del self.items[at]

    def __setitem__(self, at, values):
        before = len(self.items)
        self.items[at] = self.meter.walked(values)
        if len(self.items) != before:
            self.meter.shift(self.items, at)


class Counted(ast.NodeTransformer):
    """Adds calls of a Meter, which the code finds under the name _meter. Lines keep their numbers."""

    def __init__(self):
        self.loops = set()

    def call(self, name, place, *args):
        method = ast.Attribute(ast.Name("_meter", ast.Load()), name, ast.Load())
        # A call that spanned the lines of its place would be traced on the last of them.
        start = {"lineno": place.lineno, "col_offset": 0, "end_lineno": place.lineno, "end_col_offset": 0}
        return ast.Call(method, list(args), [], **start)

    def tick(self, line, place):
        return self.call("tick", place, ast.Constant(line))

    def ticked(self, statements, loop):
        result = []
        for statement in statements:
            for line in ([loop] if loop and not result else []) + [statement.lineno]:
                result.append(ast.copy_location(ast.Expr(self.tick(line, statement)), statement))
            result.append(statement)
        return result

    def generic_visit(self, node):
        super().generic_visit(node)
        loop = node.lineno if isinstance(node, (ast.For, ast.While)) else 0
        self.loops.add(loop)
        if not isinstance(node, (ast.Module, ast.ClassDef)):
            for field in ("body", "orelse", "finalbody"):
                if isinstance(getattr(node, field, None), list):
                    setattr(node, field, self.ticked(getattr(node, field), loop if field == "body" else 0))
        return node

    def visit_comprehension(self, node):
        self.generic_visit(node)
        node.ifs.insert(0, self.tick(node.target.lineno, node.target))
        return node

    def visit_Lambda(self, node):
        self.generic_visit(node)
        node.body = ast.copy_location(ast.BoolOp(ast.And(), [self.tick(node.lineno, node), node.body]), node)
        return node

    def visit_Call(self, node):
        # A print of the solution's own calls, such as print(q.pop(0)), may be doing real work.
        shows = getattr(node.func, "id", "") == "print" and not any(
            isinstance(part, ast.NamedExpr)
            or (isinstance(part, ast.Call) and not hasattr(builtins, getattr(part.func, "id", "?")))
            for part in ast.walk(node))
        self.generic_visit(node)
        node.func = self.call("function", node.func, node.func)
        return self.call("after_print", node, self.call("before_print", node), node) if shows else node

    def visit_Starred(self, node):
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            node.value = self.call("walked", node, node.value)
        return node

    def visit_Assign(self, node):
        self.generic_visit(node)
        if any(isinstance(part, ast.Starred) for target in node.targets for part in ast.walk(target)):
            node.value = self.call("walked", node.value, node.value)
        return node

    def visit_BinOp(self, node):
        self.generic_visit(node)
        if isinstance(node.op, ast.Mult):
            return self.call("times", node, node.left, node.right)
        return self.call("made", node, node) if isinstance(node.op, ast.Add) else node

    def visit_AugAssign(self, node):
        node.value = self.call("made", node.value, self.visit(node.value))
        return node

    def visit_Compare(self, node):
        self.generic_visit(node)
        if len(node.ops) > 1 or not isinstance(node.ops[0], (ast.In, ast.NotIn)):
            return node
        found = self.call("has", node, node.left, node.comparators[0])
        return found if isinstance(node.ops[0], ast.In) else ast.copy_location(ast.UnaryOp(ast.Not(), found), node)

    def visit_Subscript(self, node):
        self.generic_visit(node)
        sliced = isinstance(node.slice, ast.Slice)
        if isinstance(node.ctx, ast.Load):
            return self.call("made", node, node) if sliced else node
        if sliced or isinstance(node.ctx, ast.Del):
            node.value = self.call("shifting", node.value, node.value)
        return node

    def visit_match_case(self, node):
        # A pattern may hold no calls.
        node.body = self.ticked([self.visit(statement) for statement in node.body], 0)
        return node
