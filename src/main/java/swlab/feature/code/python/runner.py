"""The child process for one Python solution. It answers the requests described in wire/WireMessage.java."""
import ast
import builtins
import collections
import faulthandler
import importlib
import io
import json
import os
import queue
import signal
import sys
import textwrap
import threading
import traceback
import types
import warnings

from counting import Counted, Meter, Stop
from outline import LOOSE, outline, without_driver
from recorder import FILE, Recorder, scalar

STAR_IMPORTED = "typing collections heapq bisect itertools functools math".split()
IMPORTED = STAR_IMPORTED + "sys operator random queue copy".split()
MEMORY_BYTES = 1 << 30
# Ends this process even inside one endless library call, in case the app was killed and cannot do it.
LAST_RESORT_SECONDS = 70

requests = sys.stdin
answers = os.fdopen(os.dup(1), "w")
nowhere = open(os.devnull, "w")
os.dup2(nowhere.fileno(), 1)


def send(message, flush=True):
    answers.write(json.dumps(message) + "\n")
    if flush:
        answers.flush()


def predefined():
    """What exercise sites define. As builtins, these names are not shown among the solution's variables."""
    names = {}
    for module in map(importlib.import_module, STAR_IMPORTED):
        public = getattr(module, "__all__", None) or [name for name in dir(module) if not name.startswith("_")]
        names.update((name, getattr(module, name)) for name in public)
    names.update((name, importlib.import_module(name)) for name in IMPORTED if name != "bisect")
    return {**names, **vars(builtins), "bisect": BisectModuleOrFunction(), "exit": sys.exit, "quit": sys.exit}


class BisectModuleOrFunction:
    def __getattr__(self, name):
        return getattr(sys.modules["bisect"], name)

    def __call__(self, *args, **named):
        return self.bisect(*args, **named)


class Printed(io.TextIOBase):
    def __init__(self, meter, limits):
        self.meter, self.limits = meter, limits
        self.length, self.fresh = 0, ""

    def write(self, text):
        self.fresh += text[:max(0, self.limits["shown"] - self.length)]
        self.length += len(text)
        if self.length > self.limits["printed"]:
            self.meter.stop("output", self.meter.line)
        return len(text)

    def take(self):
        text, self.fresh = self.fresh, ""
        return text


class Solution:
    def __init__(self):
        self.meter = Meter()
        self.builtins = {**predefined(), "_meter": self.meter}

    def load(self, request):
        source = textwrap.dedent(request["source"])
        try:
            compile(source, FILE, "exec")
            self.tree = ast.parse(source)
            counted = Counted()
            self.counted = ast.fix_missing_locations(counted.visit(ast.parse(source)))
            compile(self.counted, FILE, "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line, column = getattr(error, "lineno", 0) or 1, getattr(error, "offset", 0) or 1
            end = getattr(error, "end_offset", 0) if getattr(error, "end_lineno", 0) == line else 0
            return send({"errors": [[line, column, max(end or 0, column + 1), getattr(error, "msg", repr(error))]]})
        self.meter.loops = counted.loops
        self.outline = outline(self.tree)
        send({"outline": self.outline})

    def run(self, request):
        entry = self.outline[request["methods"][0]]
        kept = without_driver(self.tree, entry["owner"] or entry["name"])
        body = [counted for plain, counted in zip(self.tree.body, self.counted.body) if plain in kept]
        self.code = compile(ast.Module(body, []), FILE, "exec")
        for given in request["inputs"]:
            answer = self.run_one(request, given)
            send(answer)
            if answer["end"] != "done":
                break

    def run_one(self, request, given):
        meter, limits, got = self.meter, request["limits"], []
        meter.start(limits["steps"], limits["work"])
        sys.stdout = sys.stderr = printed = Printed(meter, limits)
        # Each test gets a new module, so that a failing input fails on its own too.
        module = sys.modules["solution"] = types.ModuleType("solution")
        module.__builtins__ = self.builtins
        recorder = Recorder(self.tree, module, meter, printed, limits, send) if request["record"] else None
        end, line, detail = "done", 0, ""
        try:
            exec(self.code, vars(module))
            self.call(request, module, given, got, recorder)
        except BaseException as error:
            sys.settrace(None)
            lines = [at for frame, at in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
            line = lines[-1] if lines else 0
            end = {MemoryError: "memory", RecursionError: "depth", SystemExit: "exit",
                   ModuleNotFoundError: "module"}.get(type(error), "crashed")
            if not isinstance(error, Stop):
                detail = (type(error).__name__ + ": " + str(error)).rstrip(": ")[:200]
        sys.settrace(None)
        vars(module).clear()
        if meter.stopped:
            end, line = meter.stopped
        return {"end": end, "line": line, "detail": detail, "got": got, "work": meter.work(),
                "busiest": max(meter.by_line, key=meter.by_line.get, default=0)}

    def call(self, request, module, given, got, recorder):
        chosen = [self.outline[at] for at in request["methods"]]
        is_class = "calls" in given
        sys.settrace(recorder.trace if recorder and is_class else None)
        target = module
        if chosen[0]["owner"]:
            target = class_named(chosen[0]["owner"], module)(*[given["count"]] * chosen[0]["capacity"])
        methods = [bound(target, method["name"]) for method in chosen]
        sys.settrace(recorder.trace if recorder else None)
        if not is_class:
            result = methods[0](*[given[name] for name in request["arguments"]])
            many = isinstance(result, (list, tuple, collections.deque)) or hasattr(result, "__next__")
            items = list(self.meter.walked(result)) if many else [result]
            got += [scalar(item) for item in items[:request["limits"]["size"]]]
            return
        push, pop, evaluate = methods
        for at, (method, value) in enumerate(given["calls"]):
            if recorder:
                recorder.call = at
            if method == "PUSH":
                push(value)
            elif method == "EVAL":
                got.append(scalar(evaluate()))
            else:
                left = pop(*[value] * chosen[1]["required"])
                got += [scalar(left)] * request["popAnswers"]


def class_named(name, module):
    if name != LOOSE:
        return getattr(module, name)
    members = {key: value for key, value in vars(module).items() if isinstance(value, types.FunctionType)}
    return type("Solution", (), {**members, "__module__": module.__name__})


def bound(target, name):
    member = getattr(type(target), name, None)
    return types.MethodType(member.fget, target) if isinstance(member, property) else getattr(target, name)


def leave():
    """Also ends whatever the solution has started."""
    if hasattr(os, "killpg") and os.getpgrp() == os.getpid():
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


def serve(waiting):
    try:
        solution = Solution()
        while True:
            request = waiting.get()
            faulthandler.dump_traceback_later(LAST_RESORT_SECONDS, file=nowhere, exit=True)
            getattr(solution, request["do"])(request)
            faulthandler.cancel_dump_traceback_later()
    finally:
        leave()


def end_with_the_app():
    """Linux can kill this process, whatever it is doing, when the app's end of a pipe closes. Standard error is that pipe."""
    import fcntl
    lifeline = os.dup(2)
    fcntl.fcntl(lifeline, fcntl.F_SETSIG, signal.SIGKILL)
    fcntl.fcntl(lifeline, fcntl.F_SETOWN, -os.getpid())
    fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_WRONLY | os.O_ASYNC)


def main():
    try:
        os.setsid()
        if sys.platform == "linux":
            end_with_the_app()
        import resource
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    except (AttributeError, ImportError, OSError, ValueError):
        pass  # Windows has none of this, and macOS refuses the limit. There the limit on work bounds the memory.
    os.dup2(nowhere.fileno(), 2)
    warnings.simplefilter("ignore")
    sys.stdin = io.StringIO()
    sys.setrecursionlimit(10000)
    threading.stack_size(64 << 20)
    waiting = queue.SimpleQueue()
    threading.Thread(target=serve, args=(waiting,), daemon=True).start()
    # The input ends when the app does, however that happens.
    for line in requests:
        waiting.put(json.loads(line))
    leave()


main()
