package swlab.engine.formula;

import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.Token;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** Turns one formula into a {@link Term}. It admits numbers, the names in scope and {@link Operator}s, and no more. */
final class TermCompiler {
    static final int DEEPEST = 100;
    static final Map<String, Double> CONSTANTS = Map.of(
            "infinity", Double.POSITIVE_INFINITY, "inf", Double.POSITIVE_INFINITY, "nan", Double.NaN, "pi", Math.PI);
    private static final Messages TEXT = Messages.of(TermCompiler.class);
    private static final Map<String, String> ALIASES = Map.of("=", "==", "<>", "!=", "pow", "^", "ln", "log");

    private final Part part;
    private final Map<String, Term> scope;

    TermCompiler(Part part, Map<String, Term> scope) {
        this.part = part;
        this.scope = scope;
    }

    Term compile(String formula) {
        return compile(FormulaParser.parse(formula), 0, part == Part.FINALIZE);
    }

    private Term compile(ASTNode node, int depth, boolean isResult) {
        if (depth > DEEPEST) {
            throw new BadInput(TEXT.get("tooDeep", DEEPEST));
        }
        String text = text(node);
        return switch (node.getToken().getType()) {
            case NUMBER_LITERAL -> number(text);
            case VARIABLE_OR_CONSTANT -> name(text, isResult);
            case STRUCTURE_SEPARATOR -> name(path(node), false);
            case PREFIX_OPERATOR -> prefix(text, compile(node.getParameters().get(0), depth + 1, false));
            case INFIX_OPERATOR, FUNCTION ->
                text.equals("if")
                        ? choice(node.getParameters(), depth + 1, isResult)
                        : call(text, node.getParameters(), depth + 1);
            default -> throw new BadInput(TEXT.get("notNumber", BadInput.quote(text)));
        };
    }

    private static Term number(String text) {
        if (!text.matches("(\\d+\\.?\\d*|\\.\\d+)(e[+-]?\\d+)?")) {
            throw new BadInput(TEXT.get("notNumber", BadInput.quote(text)));
        }
        return new Term.Constant(Double.parseDouble(text));
    }

    private Term name(String name, boolean isResult) {
        if (name.equals("none")) {
            if (!isResult) {
                throw new BadInput(TEXT.get("misplacedNone"));
            }
            return new Term.None();
        }
        Double constant = CONSTANTS.get(name);
        Term known = constant == null ? scope.get(name) : new Term.Constant(constant);
        if (known == null) {
            throw new BadInput(
                    scope.isEmpty()
                            ? TEXT.get("noNames", BadInput.quote(name))
                            : TEXT.get(
                                    "unknownName", BadInput.quote(name), part.id(), String.join(", ", scope.keySet())));
        }
        return known;
    }

    private static Term prefix(String sign, Term operand) {
        return switch (sign) {
            case "-" -> new Term.Call(Operator.TIMES, new Term.Constant(-1), operand);
            case "!" -> new Term.Call(Operator.EQUAL, Term.ZERO, operand);
            default -> operand;
        };
    }

    private Term choice(List<ASTNode> operands, int depth, boolean isResult) {
        if (operands.size() != 3) {
            throw new BadInput(TEXT.get("badIf"));
        }
        return new Term.Choice(
                compile(operands.get(0), depth, false),
                compile(operands.get(1), depth, isResult),
                compile(operands.get(2), depth, isResult));
    }

    private Term call(String name, List<ASTNode> operands, int depth) {
        Operator operator = Operator.find(ALIASES.getOrDefault(name, name))
                .orElseThrow(() -> new BadInput(
                        TEXT.get("unknownFunction", BadInput.quote(name), String.join(", ", Definition.functions()))));
        boolean takesMore = operator == Operator.MIN || operator == Operator.MAX;
        if (operands.size() < operator.operands || (operands.size() > operator.operands && !takesMore)) {
            throw new BadInput(TEXT.get("operands", name, operator.operands, operands.size()));
        }
        Term term = compile(operands.get(0), depth, false);
        for (int i = 1; i < operands.size(); i++) {
            term = new Term.Call(operator, term, compile(operands.get(i), depth + i - 1, false));
        }
        return operator.operands == 1 ? new Term.Call(operator, term, Term.ZERO) : term;
    }

    /** The parser also reads {@code a.sum(b + 1)} as a field. The brackets are kept so that it is refused. */
    private static String path(ASTNode node) {
        return node.getParameters().stream()
                .map(step ->
                        text(step) + (step.getToken().getType() == Token.TokenType.VARIABLE_OR_CONSTANT ? "" : "(…)"))
                .collect(Collectors.joining("."));
    }

    private static String text(ASTNode node) {
        return node.getToken().getValue().toLowerCase(Locale.ROOT);
    }
}
