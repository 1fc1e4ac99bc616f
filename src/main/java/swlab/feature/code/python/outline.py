"""Lists the functions and methods of a solution without running it, so that the app can choose the entry point."""
import ast

# Owns the methods that were pasted without their class.
LOOSE = "<class>"


def required(function, is_method):
    arguments = function.args.posonlyargs + function.args.args
    is_static = any(getattr(decorator, "id", "") == "staticmethod" for decorator in function.decorator_list)
    skipped = 1 if is_method and not is_static else 0
    return arguments[skipped:], len(arguments) - skipped - len(function.args.defaults)


def signature(owner, name, function, is_method):
    arguments, needed = required(function, is_method)
    inside = list(ast.walk(function))
    return {
        "owner": owner,
        "name": name,
        "parameters": [argument.arg for argument in arguments],
        "kinds": ["NUMBER" if getattr(argument.annotation, "id", "") == "int" else "ANY" for argument in arguments],
        "required": needed,
        "returns": any(isinstance(node, (ast.Return, ast.Yield)) and node.value is not None for node in inside),
        "hidden": name.startswith("_"),
        "uses": sorted({getattr(node, "id", None) or getattr(node, "attr", "") for node in inside} - {"", name}),
    }


def functions(statements):
    found = {}
    for node in statements:
        if isinstance(node, ast.FunctionDef):
            found[node.name] = node
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            if isinstance(node.value, ast.Lambda):
                body = [ast.Return(node.value.body)]
                found[node.targets[0].id] = ast.FunctionDef(name="", args=node.value.args, body=body, decorator_list=[])
            elif getattr(node.value, "id", None) in found:
                found[node.targets[0].id] = found[node.value.id]
    return found


def outline(tree):
    """A later definition replaces an earlier one of the same name, as it does when Python runs them."""
    classes = {}
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            methods = {}
            for base in reversed(node.bases):
                methods.update(classes.get(getattr(base, "id", None), {}))
            classes[node.name] = {**methods, **functions(node.body)}
    top = functions(tree.body)
    classes[LOOSE] = {name: function for name, function in top.items()
                      if [argument.arg for argument in function.args.args[:1]] == ["self"]}
    found = [signature("", name, function, False) for name, function in top.items() if name not in classes[LOOSE]]
    for owner, methods in classes.items():
        needed = required(methods["__init__"], True)[1] if "__init__" in methods else 0
        if needed <= 1:
            found += [dict(signature(owner, name, method, True), capacity=needed == 1)
                      for name, method in methods.items()]
    return found


def names(node, context):
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, context)}


def without_driver(tree, entry):
    """Leaves out the top-level statements that read standard input or try the entry out, and those that need them."""
    definitions = (ast.FunctionDef, ast.ClassDef)
    drivers, results = {"input", entry}, set()

    def drives(node):
        return any((isinstance(each, ast.Call) and getattr(each.func, "id", "") in drivers)
                   or "stdin" in (getattr(each, "attr", ""), getattr(each, "id", ""))
                   or getattr(each, "id", "") == "unittest" for each in ast.walk(node))

    known = 0
    while known < len(drivers):
        known = len(drivers)
        drivers.update([node.name for node in tree.body if isinstance(node, definitions) and drives(node)])
    kept = []
    for node in tree.body:
        defines = isinstance(node, definitions) or functions([node])
        if not defines and (drives(node) or names(node, ast.Load) & results):
            results |= names(node, ast.Store)
        else:
            results -= names(node, ast.Store) if isinstance(node, ast.Assign) else set()
            kept.append(node)
    return kept
