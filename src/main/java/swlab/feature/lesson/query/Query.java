package swlab.feature.lesson.query;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Operations;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;
import swlab.engine.value.Element;

/** One quantity of one lane at one moment. */
public final class Query {
    private static final Messages TEXT = Messages.of(Query.class);
    private static final Pattern PART = Pattern.compile("(top|bottom|front|back|length) of (?:the )?(.+)");
    private static final List<String> OF_ELEMENTS = List.of("dropped", "kept", "covered", "expired");
    private static final List<String> NAMES = List.of(
            "result",
            "true result",
            "value",
            "window",
            "size",
            "pushes",
            "pops",
            "flip",
            "flips",
            "drops",
            "cost",
            "total cost",
            "eval cost",
            "total eval cost",
            "worst cost",
            "coins",
            "cells");

    private final PageRun run;
    private final int lane;
    private final String quantity;
    private final Position at;
    private final LaneFrame<?> frame;
    private final List<String> value;

    Query(PageRun run, int lane, String quantity, Position at) {
        this.run = run;
        this.lane = lane;
        this.quantity = quantity;
        this.at = at;
        this.frame = run.lane(lane, at);
        Snapshot now = Snapshot.of(frame);
        requireMeaning();
        List<String> found = valueIn(Snapshot.of(run.lane(lane, Position.after(Math.max(0, at.operation() - 1)))), now);
        if (found == null) {
            String first = quantity.split(" ", 2)[0];
            if (AlgorithmCatalogue.all().stream().anyMatch(each -> each.id().equals(first))
                    && !run.playback().scenario().algorithms().contains(first)) {
                throw new BadInput(TEXT.get("notInScenario", first));
            }
            List<String> known = Stream.of(NAMES, OF_ELEMENTS, now.state().keySet())
                    .flatMap(Collection::stream)
                    .toList();
            throw new BadInput(TEXT.get("unknownQuantity", BadInput.quote(quantity), Spelling.advice(quantity, known)));
        }
        this.value = found;
    }

    public int lane() {
        return lane;
    }

    public Position at() {
        return at;
    }

    /** Its items; for a query {@link #isOfElements of elements}, their arrival numbers. */
    public List<String> value() {
        return value;
    }

    public String quantity() {
        return quantity;
    }

    /** Whether both ask the same, however they were phrased. */
    public boolean isSameAs(Query other) {
        return lane == other.lane && quantity.equals(other.quantity) && at.equals(other.at);
    }

    public boolean isResult() {
        return quantity.equals("result");
    }

    public boolean isYesOrNo() {
        return quantity.equals("flip");
    }

    /** Whether it picks out values of the stream, which can be clicked. */
    public boolean isOfElements() {
        return OF_ELEMENTS.contains(quantity);
    }

    /** Its items as a reader would write them. */
    public List<String> items() {
        List<Element> elements = run.playback().operations().elements();
        return isOfElements()
                ? value.stream()
                        .map(arrival -> elements.get(Integer.parseInt(arrival)).text())
                        .toList()
                : value;
    }

    public String text() {
        return isYesOrNo() ? TEXT.get(value.get(0)) : list(items());
    }

    public static String list(List<String> items) {
        return items.isEmpty() ? TEXT.get("nothing") : AggregateFormatter.list(items.size(), items::get);
    }

    /** The same quantity in a run with these states around the moment; null if that run has no such thing. */
    public @Nullable List<String> valueIn(Snapshot before, Snapshot now) {
        Operations operations = run.playback().operations();
        int number = at.operation();
        return switch (quantity) {
            case "result" -> now.result();
            case "true result" -> Snapshot.texts(PageRun.truth(run.playback(), number));
            case "value" ->
                number == 0 ? List.of() : List.of(operations.element(number).text());
            case "window" ->
                operations.window(number).stream().map(Element::text).toList();
            case "size" -> one(operations.window(number).size());
            case "pushes" -> one(operations.end(number));
            case "pops" -> one(operations.first(number));
            case "flip" -> List.of(now.flipped() ? "yes" : "no");
            case "flips" -> one(frame.costs().flips().get(0, number + 1).cardinality());
            case "drops" -> one(now.lostSince(before).size());
            case "cost" -> one(now.cost());
            case "total cost" -> one(frame.workSoFar());
            case "eval cost" -> one(frame.costs().evals().get(number));
            case "total eval cost" -> one(frame.evalsSoFar());
            case "worst cost" -> one(frame.worstSoFar());
            case "coins" -> one(frame.costs().coins().get(number));
            case "cells" -> one(frame.costs().cells().get(number));
            case "dropped" -> arrivals(now.lostSince(before).stream());
            case "kept", "covered" -> arrivals(now.held().stream());
            case "expired" ->
                arrivals(IntStream.range(operations.first(run.now().done()), operations.first(number))
                        .boxed());
            default -> fromState(quantity, now.state());
        };
    }

    /** A variable, or a part of one; null if there is no such variable. */
    static @Nullable List<String> fromState(String quantity, Map<String, List<String>> state) {
        Matcher part = PART.matcher(quantity);
        if (!part.matches()) {
            return state.get(quantity);
        }
        List<String> items = state.get(part.group(2));
        if (items == null) {
            return null;
        }
        return switch (part.group(1)) {
            case "length" -> one(items.size());
            case "top", "back" -> items.subList(Math.max(0, items.size() - 1), items.size());
            default -> items.subList(0, Math.min(1, items.size()));
        };
    }

    private void requireMeaning() {
        String needed = switch (quantity) {
            case "drops", "dropped", "kept" -> "deque";
            case "covered" -> "two-stack";
            default -> frame.algorithm().id();
        };
        if (!needed.equals(frame.algorithm().id())
                || (quantity.equals("coins") && frame.costs().coins().get(at.operation()) < 0)) {
            throw new BadInput(TEXT.get(
                    "notHere", BadInput.quote(quantity), frame.algorithm().id()));
        }
        if (quantity.equals("result") && !frame.done()) {
            throw new BadInput(TEXT.get("noResultYet"));
        }
    }

    private static List<String> one(long count) {
        return List.of(Long.toString(count));
    }

    private static List<String> arrivals(Stream<Integer> arrivals) {
        return arrivals.sorted().map(String::valueOf).toList();
    }
}
