package swlab.feature.code.wire;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.code.problem.Problem;

/**
 * What the judge calls, whatever the solution's names are.
 *
 * @param methods places in the outline: of the function, or of push, pop and eval
 * @param arguments for a function, what each parameter gets: values, k or count
 */
public record EntryPoint(List<Integer> methods, List<String> arguments) {
    private static final Messages TEXT = Messages.of(EntryPoint.class);
    private static final List<String> PUSH =
            words("push enqueue add offer append insert pushback addlast offerlast put enq");
    private static final List<String> POP = words(
            "pop dequeue poll remove evict popleft popfront removefirst pollfirst removeoldest delete shift deq deque");
    private static final List<String> EVAL =
            words("eval evaluate query result getresult aggregate agg value getvalue get current fold");
    private static final List<String> LOOKS = words("peek front top");
    private static final Pattern HOUSEKEEPING =
            Pattern.compile("(get|is)?(size|len|length|count|empty|full)|clear|reset|tostring|hashcode|main");
    private static final Pattern SECOND_ARGUMENT = Pattern.compile("(?i)k|w|limit|target|size|width|window_?(size)?");
    private static final Pattern YARDSTICK =
            Pattern.compile("brute|naiv|slow|langsam|check|verify|expected|reference|oracle|^test|test$");
    private static final Pattern COUNT = Pattern.compile("(?i)n|len|length|count|.+_?(size|len)");

    /** Throws BadInput, which says what is missing. */
    public static EntryPoint find(Problem problem, List<Signature> outline) {
        if (!problem.form().isClass()) {
            return ofFunction(problem, outline);
        }
        EntryPoint entry = ofClass(problem, outline)
                .orElseThrow(() ->
                        new BadInput(TEXT.get("noClass", problem.usualNames().get(0))));
        Signature push = outline.get(entry.methods().get(0));
        if (problem.holdsDoubles() && push.kinds().get(0) == Signature.Kind.WHOLE) {
            throw new BadInput(TEXT.get("needsDouble", push.name()));
        }
        return entry;
    }

    /** A sentence that names what is tested, if the code has something else that looks as if it were; or else empty. */
    public String note(List<Signature> outline) {
        List<Signature> tested = methods.stream().map(outline::get).toList();
        Signature first = tested.get(0);
        if (tested.size() == 1) {
            boolean rival = functions(outline).stream()
                    .anyMatch(other -> other.returns()
                            && !other.name().equals(first.name())
                            && !first.uses().contains(other.name()));
            return rival ? TEXT.get("testedFunction", first.name()) : "";
        }
        boolean more = outline.stream()
                .filter(other -> other.owner().equals(first.owner()) && !tested.contains(other))
                .anyMatch(other ->
                        LOOKS.contains(other.plainName()) || other.plainName().endsWith("empty"));
        return more
                ? TEXT.get(
                        "testedMethods",
                        first.name(),
                        tested.get(1).name(),
                        tested.get(2).name())
                : "";
    }

    private static List<Signature> functions(List<Signature> outline) {
        return outline.stream()
                .filter(each ->
                        !each.name().startsWith("__") && !arguments(each).isEmpty())
                .toList();
    }

    /** People keep a brute-force version to compare with, and helpers that the solution calls. Both come last. */
    private static EntryPoint ofFunction(Problem problem, List<Signature> outline) {
        List<Signature> fitting = functions(outline);
        Comparator<Signature> better = Comparator.comparing(Signature::returns)
                .thenComparing(each -> !each.hidden())
                .thenComparing(each -> fitting.stream()
                        .filter(Signature::returns)
                        .noneMatch(other -> !other.name().equals(each.name())
                                && other.uses().contains(each.name())))
                .thenComparing(each -> !YARDSTICK.matcher(each.plainName()).find())
                .thenComparing(each -> problem.usualNames().stream()
                        .filter(each.plainName()::contains)
                        .count())
                .thenComparing(each -> -arguments(each).size())
                .thenComparing(outline::indexOf);
        Signature best = fitting.stream()
                .max(better)
                .orElseThrow(() -> new BadInput(TEXT.get("noFunction", problem.parameter())));
        return new EntryPoint(List.of(outline.indexOf(best)), arguments(best));
    }

    /** Empty if the function does not take a list and a number, perhaps with the list's length too. */
    private static List<String> arguments(Signature function) {
        int count = Math.max(2, function.required());
        if (count > 3 || function.parameters().size() < count) {
            return List.of();
        }
        List<String> names = function.parameters();
        int list = function.kinds().indexOf(Signature.Kind.LIST);
        if (list < 0) {
            boolean numberFirst = function.kinds().get(0) != Signature.Kind.ANY
                    || SECOND_ARGUMENT.matcher(names.get(0)).matches()
                    || (count == 3 && COUNT.matcher(names.get(0)).matches());
            list = !numberFirst ? 0 : SECOND_ARGUMENT.matcher(names.get(1)).matches() ? count - 1 : 1;
            if (function.kinds().get(list) != Signature.Kind.ANY) {
                return List.of();
            }
        }
        List<String> arguments = new ArrayList<>();
        for (int at = 0; at < count; at++) {
            if (at != list && !function.kinds().get(at).takesNumber()) {
                return List.of();
            }
            boolean isCount = count == 3
                    && !arguments.contains("count")
                    && !SECOND_ARGUMENT.matcher(names.get(at)).matches()
                    && COUNT.matcher(names.get(at)).matches();
            arguments.add(at == list ? "values" : isCount ? "count" : "k");
        }
        return arguments.stream().distinct().count() == count ? arguments : List.of();
    }

    /** A queue may be built from a helper class that has the same three methods, so the outermost class wins. */
    public static Optional<EntryPoint> ofClass(Problem problem, List<Signature> outline) {
        List<List<Signature>> complete =
                outline.stream().collect(Collectors.groupingBy(Signature::owner)).values().stream()
                        .map(methods -> pushPopAndEval(problem, methods))
                        .filter(found -> found.size() == 3)
                        .toList();
        String kind = problem.form() == Problem.Form.STACK ? "(?i).*stack.*" : "(?i).*(queue|window).*";
        Comparator<List<Signature>> better = Comparator.<List<Signature>, Boolean>comparing(found ->
                        complete.stream().noneMatch(other -> !other.equals(found) && uses(outline, other, found)))
                .thenComparing(found -> found.get(0).owner().matches(kind))
                .thenComparing(found -> outline.indexOf(found.get(0)));
        return complete.stream()
                .max(better)
                .map(best -> new EntryPoint(best.stream().map(outline::indexOf).toList(), List.of()));
    }

    private static boolean uses(List<Signature> outline, List<Signature> user, List<Signature> used) {
        return outline.stream()
                .filter(method -> method.owner().equals(user.get(0).owner()))
                .anyMatch(method -> method.uses().contains(used.get(0).owner()));
    }

    /** Goes by the usual names, and then by the only method of the right form that is left. */
    private static List<Signature> pushPopAndEval(Problem problem, List<Signature> methods) {
        List<Signature> left = new ArrayList<>(methods);
        left.removeIf(method -> HOUSEKEEPING.matcher(method.plainName()).matches());
        Predicate<Signature> takesOne =
                method -> method.required() == 1 && method.kinds().get(0).takesNumber();
        Predicate<Signature> takesNone = method -> method.required() == 0;
        Optional<Signature> push = named(left, PUSH, takesOne);
        Optional<Signature> pop = named(left, POP, takesNone).or(() -> named(left, POP, takesOne));
        Optional<Signature> eval = named(left, problem.usualNames(), takesNone)
                .or(() -> named(left, EVAL, takesNone))
                .or(() -> only(
                        left,
                        takesNone.and(method ->
                                method.plainName().contains(problem.usualNames().get(0)))));
        return Stream.of(
                        push.or(() -> only(left, takesOne)),
                        pop.or(() -> only(left, takesNone.and(method -> !method.returns())))
                                .or(() -> only(left, takesNone.and(method -> eval.isPresent()))),
                        eval.or(() -> only(
                                        left,
                                        takesNone.and(
                                                method -> method.returns() && !LOOKS.contains(method.plainName()))))
                                .or(() -> named(left, LOOKS, takesNone)))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Signature> named(List<Signature> left, List<String> names, Predicate<Signature> fits) {
        Optional<Signature> found = left.stream()
                .filter(method -> fits.test(method) && names.contains(method.plainName()))
                .min(Comparator.comparing(Signature::hidden)
                        .thenComparing(method -> names.indexOf(method.plainName())));
        found.ifPresent(left::remove);
        return found;
    }

    private static Optional<Signature> only(List<Signature> left, Predicate<Signature> fits) {
        List<Signature> found =
                left.stream().filter(fits.and(method -> !method.hidden())).toList();
        if (found.size() != 1) {
            return Optional.empty();
        }
        left.remove(found.get(0));
        return Optional.of(found.get(0));
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }
}
