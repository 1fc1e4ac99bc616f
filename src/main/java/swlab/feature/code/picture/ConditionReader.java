package swlab.feature.code.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.recording.HeapObject.Kind;

/**
 * Works out a condition from the recorded variables, to say which part of it decided and with what values. It knows only
 * comparisons, sums, subscripts and the methods that look at the ends of a collection, and gives up at anything else.
 */
final class ConditionReader {
    private static final Messages TEXT = Messages.of(ConditionReader.class);
    private static final Pattern TOKEN = Pattern.compile("\\w+|[<>=!]=|&&|\\|\\||\\+\\+|--|\\S");

    /** Whether the condition holds, and why, as a clause such as "q[0] < i is false (3 < 2)". */
    record Outcome(boolean holds, String reason) {}

    private static final class Unknown extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** A number, or else a collection. */
    private record Operand(double number, Scope.@Nullable Contents contents) {
        Scope.Contents collection() {
            return Optional.ofNullable(contents).orElseThrow(Unknown::new);
        }

        double value() {
            if (contents != null) {
                throw new Unknown();
            }
            return number;
        }
    }

    private final String text;
    private final List<MatchResult> tokens;
    private final Scope scope;
    private int at;

    private ConditionReader(String text, Scope scope) {
        this.text = text;
        this.tokens = TOKEN.matcher(text).results().toList();
        this.scope = scope;
    }

    static Optional<Outcome> read(String condition, Scope scope) {
        try {
            ConditionReader reader = new ConditionReader(condition, scope);
            Outcome outcome = reader.either();
            return reader.at == reader.tokens.size() ? Optional.of(outcome) : Optional.empty();
        } catch (Unknown unknown) {
            return Optional.empty();
        }
    }

    private Outcome either() {
        Outcome outcome = both();
        while (takes("or", "||")) {
            outcome = outcome.holds() ? skipping(outcome, "or", "||") : both();
        }
        return outcome;
    }

    private Outcome both() {
        Outcome outcome = comparison();
        while (takes("and", "&&")) {
            outcome = outcome.holds() ? comparison() : skipping(outcome, "or", "||", "and", "&&");
        }
        return outcome;
    }

    /** Passes over a part that the language does not evaluate either. */
    private Outcome skipping(Outcome decided, String... stops) {
        for (int depth = 0; at < tokens.size() && (depth > 0 || !List.of(stops).contains(peek())); at++) {
            depth += peek().equals("(") ? 1 : peek().equals(")") ? -1 : 0;
        }
        return decided;
    }

    private Outcome comparison() {
        if (takes("not", "!")) {
            Outcome inner = comparison();
            return new Outcome(!inner.holds(), inner.reason());
        }
        int start = at;
        Operand left = sum();
        if (left.contents() != null) {
            String name = written(start);
            boolean asksIfEmpty = takes(".");
            if (asksIfEmpty && !(takes("isEmpty", "empty") && takes("(") && takes(")"))) {
                throw new Unknown();
            }
            boolean empty = left.collection().items().isEmpty();
            return new Outcome(empty == asksIfEmpty, TEXT.get(empty ? "isEmpty" : "isNotEmpty", name));
        }
        String operator = next();
        double a = left.value();
        double b = sum().value();
        boolean holds = switch (operator) {
            case "<" -> a < b;
            case "<=" -> a <= b;
            case ">" -> a > b;
            case ">=" -> a >= b;
            case "==" -> a == b;
            case "!=" -> a != b;
            default -> throw new Unknown();
        };
        String values = Digits.of(a) + " " + operator + " " + Digits.of(b);
        return new Outcome(holds, TEXT.get("compared", written(start), values, TEXT.get(holds ? "holds" : "fails")));
    }

    private Operand sum() {
        Operand sum = remainder();
        while (peek().equals("+") || peek().equals("-")) {
            sum = number(
                    sum.value() + (next().equals("+") ? 1 : -1) * remainder().value());
        }
        return sum;
    }

    private Operand remainder() {
        Operand operand = lookUps(atom());
        if (!takes("%")) {
            return operand;
        }
        // The two languages disagree about negative numbers.
        return number(whole(operand, 0) % (double) whole(lookUps(atom()), 1));
    }

    private Operand atom() {
        String token = next();
        if (token.equals("-")) {
            return number(0 - lookUps(atom()).value());
        }
        if (token.equals("(")) {
            return before(")", sum());
        }
        if (token.equals("len") && takes("(")) {
            return number(before(")", sum()).collection().items().size());
        }
        if (token.matches("\\d{1,9}")) {
            return number(Integer.parseInt(token));
        }
        String name = token.matches("self|this") && takes(".") ? next() : token;
        List<Operand> found = new ArrayList<>();
        scope.scalars().forEach((key, value) -> {
            if (Scope.ownName(key).equals(name)) {
                found.add(of(Item.of(value)));
            }
        });
        scope.collections().forEach((key, contents) -> {
            if (Scope.ownName(key).equals(name) && contents.kind() != Kind.OBJECT && contents.kind() != Kind.MAP) {
                found.add(new Operand(0, contents));
            }
        });
        if (found.size() != 1) {
            throw new Unknown();
        }
        return found.get(0);
    }

    private Operand lookUps(Operand start) {
        Operand operand = start;
        while (peek().equals("[") || (peek().equals(".") && !peek(1).matches("isEmpty|empty"))) {
            Scope.Contents contents = operand.collection();
            int size = contents.items().size();
            Function<Integer, Operand> item = index -> {
                if (index < -size || index >= size) {
                    throw new Unknown();
                }
                return of(contents.items().get(Math.floorMod(index, size)));
            };
            if (takes("[")) {
                operand = item.apply(whole(before("]", sum()), -size));
                continue;
            }
            String method = takes(".") ? next() : "";
            if (method.equals("length")) {
                operand = number(size);
            } else if (takes("(")) {
                operand = before(
                        ")",
                        switch (method) {
                            case "size" -> number(size);
                            case "get" -> item.apply(whole(sum(), 0));
                            case "peekFirst", "getFirst", "element" -> item.apply(0);
                            case "peekLast", "getLast" -> item.apply(-1);
                            case "peek" -> item.apply(contents.kind() == Kind.LIST ? -1 : 0);
                            default -> throw new Unknown();
                        });
            } else {
                throw new Unknown();
            }
        }
        return operand;
    }

    private static Operand of(Item item) {
        if (item.parts().size() > 1) {
            return new Operand(
                    0,
                    new Scope.Contents(
                            0, Kind.TUPLE, item.parts().stream().map(Item::of).toList()));
        }
        // A double would not show every digit of a huge whole number.
        return number(item.parts().stream()
                .filter(part -> part instanceof Datum.Real || Math.abs(part.number()) < 1e15)
                .findFirst()
                .orElseThrow(Unknown::new)
                .number());
    }

    private static Operand number(double value) {
        return new Operand(value, null);
    }

    private static int whole(Operand operand, int least) {
        if (operand.value() != (int) operand.value() || operand.value() < least) {
            throw new Unknown();
        }
        return (int) operand.value();
    }

    private Operand before(String closing, Operand inner) {
        if (!takes(closing)) {
            throw new Unknown();
        }
        return inner;
    }

    private String written(int start) {
        return text.substring(tokens.get(start).start(), tokens.get(at - 1).end());
    }

    private boolean takes(String... wanted) {
        boolean found = List.of(wanted).contains(peek());
        at += found ? 1 : 0;
        return found;
    }

    private String next() {
        if (at == tokens.size()) {
            throw new Unknown();
        }
        return tokens.get(at++).group();
    }

    private String peek() {
        return peek(0);
    }

    private String peek(int ahead) {
        return at + ahead < tokens.size() ? tokens.get(at + ahead).group() : "";
    }
}
