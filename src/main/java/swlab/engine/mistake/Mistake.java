package swlab.engine.mistake;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import swlab.aggregation.Selective;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Running;
import swlab.window.Trace;
import swlab.window.TwoStack;
import swlab.window.Window;

/**
 * The catalogue of mistakes, likeliest first. An entry names the algorithm in which the mistake is made, the lesson that
 * treats it, and an aggregation and values on which it shows in a window of {@value #EXAMPLE_WINDOW}.
 */
public enum Mistake {
    TIES_BY_VALUE("deque", "08-deque", "max", "7 7 2 4 1"),
    NO_EXPIRY("deque", "08-deque", "max", "25 20 15 10 5"),
    KEEPS_TIES("deque", "08-deque", "max", "7 7 2 4 1"),
    ALWAYS_EXPIRES("deque", "08-deque", "max", "10 25 20 15 5"),
    DROPS_ONE("deque", "08-deque", "max", "20 10 30 5 15"),
    LATE_EXPIRY("deque", "08-deque", "max", "25 20 15 10 5"),
    EARLY_EXPIRY("deque", "08-deque", "max", "10 25 20 15 5"),
    OPPOSITE("deque", "08-deque", "max", "20 10 30 5 15"),
    READS_BACK("deque", "08-deque", "max", "30 20 10 25 5"),
    INDICES("deque", "08-deque", "max", "20 10 30 5 15"),

    PREFIX("two-stack", "04-the-flip", "sum", "10 20 30 40 50"),
    EVERY_POP_BACK("two-stack", "03-two-stacks", "sum", "10 20 30 40 50 60"),
    EVERY_POP("two-stack", "03-two-stacks", "sum", "10 20 30 40 50 60"),
    SWAPPED("two-stack", "06-aggregations", "concat", "p q r s t"),
    SWAPPED_IN_EVAL("two-stack", "06-aggregations", "concat", "p q r s t"),
    SWAPPED_EVERYWHERE("two-stack", "06-aggregations", "concat", "p q r s t"),
    STALE_AGG("two-stack", "04-the-flip", "sum", "10 20 30 40 50"),
    BARE_VALUES("two-stack", "04-the-flip", "sum", "10 20 30 40 50"),
    FLIP_ONLY("two-stack", "04-the-flip", "sum", "10 20 30 40 50"),
    TOP_ONLY("two-stack", "03-two-stacks", "sum", "10 20 30 40 50"),
    NEVER_FLIPS("two-stack", "04-the-flip", "sum", "10 20 30 40"),

    /** A learner's belief that an algorithm which rounds gives the true result. No program makes this mistake. */
    EXACT("running", "07-drift", "sum", "1e17 3 3 3 3"),
    SWAPPED_ORDER("recompute", "06-aggregations", "concat", "p q r s t"),
    NEVER_POPS("recompute", "01-windows", "sum", "10 20 30 40 50"),
    MISSES_LAST("recompute", "01-windows", "sum", "10 20 30 40 50"),
    MISSES_FIRST("recompute", "01-windows", "sum", "10 20 30 40 50"),
    TOO_LONG("recompute", "01-windows", "sum", "10 20 30 40 50"),
    TOO_SHORT("recompute", "01-windows", "sum", "10 20 30 40 50"),
    MISSES_NEWEST("recompute", "01-windows", "sum", "10 20 30 40 50"),
    LAGGED("recompute", "01-windows", "sum", "10 20 30 40 50"),
    STARTS_AT_ZERO("recompute", "06-aggregations", "max", "-4 -2 -7 1 -3"),
    WHOLE_DIVISION("recompute", "06-aggregations", "mean", "1 2 4 7 8"),
    WHOLE_DIVISION_DOWN("recompute", "06-aggregations", "mean", "-1 -2 -4 7 8"),
    SINGLE_PRECISION("recompute", "07-drift", "sum", "16777216 1 2 4"),

    // These three change no line: the algorithm as it is taught is the wrong choice for the numbers.
    DRIFT("running", "07-drift", "sum", "1e17 3 3 3 3"),
    STUCK_NAN("running", "07-drift", "sum", "NaN 1 2 3 4"),
    CANCELLATION("two-stack", "07-drift", "sum", "1e17 3 -1e17");

    public static final int EXAMPLE_WINDOW = 3;

    private static final Messages TEXT = Messages.of(Mistake.class);

    private final String algorithm;
    private final String lesson;
    private final String exampleAggregation;
    private final String exampleValues;

    Mistake(String algorithm, String lesson, String exampleAggregation, String exampleValues) {
        this.algorithm = algorithm;
        this.lesson = lesson;
        this.exampleAggregation = exampleAggregation;
        this.exampleValues = exampleValues;
    }

    public static Mistake parse(String typed) {
        List<String> ids = Stream.of(values()).map(Mistake::id).toList();
        int index = ids.indexOf(typed.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new BadInput(TEXT.get("unknown", BadInput.quote(typed), Spelling.advice(typed, ids)));
        }
        return values()[index];
    }

    /** As a lesson names it: {@code no-expiry}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The id of the algorithm in which it is made: {@code deque}. */
    public String original() {
        return algorithm;
    }

    /** What a scenario runs to show it: {@code deque:no-expiry}. */
    public String algorithmId() {
        return changesCode() ? algorithm + ":" + id() : algorithm;
    }

    public boolean changesCode() {
        return !algorithm.equals("running") && this != CANCELLATION;
    }

    /** The name of the course's file that treats it, without {@code .md}. */
    public String lesson() {
        return lesson;
    }

    public String title() {
        return text("title");
    }

    /** Why it goes wrong, and the repair. */
    public String explanation() {
        return text("why");
    }

    /** What a learner who makes it probably thought. */
    public String belief() {
        return text("belief");
    }

    /** What its changed line does, as a caption. Only if it {@link #changesCode}. */
    public String deed() {
        return text("does");
    }

    /** The text of a scenario on which it shows, beside an algorithm that does not make it. */
    public String example() {
        String sound = changesCode() ? algorithm : this == CANCELLATION ? "running-neumaier" : "two-stack";
        return "title %s\nalgorithms %s %s\naggregation %s\nwindow %d\npush %s\n"
                .formatted(title(), algorithmId(), sound, exampleAggregation, EXAMPLE_WINDOW, exampleValues);
    }

    /** The mistake of which this is another form. A report names only one mistake of a family. */
    public Mistake family() {
        return switch (this) {
            case SWAPPED_IN_EVAL, SWAPPED_EVERYWHERE, SWAPPED_ORDER -> SWAPPED;
            case EVERY_POP_BACK -> EVERY_POP;
            case NO_EXPIRY -> NEVER_POPS;
            case LATE_EXPIRY -> TOO_LONG;
            case EARLY_EXPIRY -> TOO_SHORT;
            case WHOLE_DIVISION_DOWN -> WHOLE_DIVISION;
            default -> this;
        };
    }

    /** What a lesson means by its id: {@code swapped} also stands for {@code swapped-in-eval}. */
    public List<Mistake> forms() {
        return Stream.of(values()).filter(other -> other.id().startsWith(id())).toList();
    }

    /** Whether its algorithm can compute an aggregation at all. */
    public boolean runsWith(LabAggregation<?> aggregation) {
        List<String> only = switch (this) {
            case OPPOSITE, INDICES, STARTS_AT_ZERO -> List.of("min", "max");
            case WHOLE_DIVISION, WHOLE_DIVISION_DOWN -> List.of("mean");
            case SINGLE_PRECISION, CANCELLATION -> List.of("sum", "sum-kahan", "mean", "variance", "stddev");
            case EXACT -> List.of();
            default -> List.of(aggregation.id());
        };
        return only.contains(aggregation.id())
                && (!algorithm.equals("deque") || aggregation.is(Trait.SELECTIVE))
                && (!algorithm.equals("running") || aggregation.is(Trait.INVERTIBLE));
    }

    /** Whether it only wastes work or room, and never gives a wrong result. */
    public boolean isHarmless() {
        return this == KEEPS_TIES || this == EVERY_POP_BACK;
    }

    /** Whether it gives a wrong result on some input. */
    public boolean spoils(LabAggregation<?> aggregation) {
        return runsWith(aggregation) && !isHarmless() && !(family() == SWAPPED && aggregation.is(Trait.COMMUTATIVE));
    }

    /** The faulty algorithm, with nobody watching. It throws {@code NoSuchElementException} if it breaks down. */
    public <A> Window<Element, Value> open(LabAggregation<A> aggregation) {
        AnyAggregation<A> op = new AnyAggregation<>(aggregation);
        if (changesCode()) {
            return create(op, Trace.OFF, false);
        }
        return algorithm.equals("running") ? new Running<>(op) : new TwoStack<>(op);
    }

    /** The faulty algorithm, with all that a picture needs. Only if it {@link #changesCode}. */
    public <A> FaultyWindow<A> watch(Selective<Element, A, Value> op, Trace trace) {
        return create(op, trace, true);
    }

    private <A> FaultyWindow<A> create(Selective<Element, A, Value> op, Trace trace, boolean drawn) {
        return switch (algorithm) {
            case "deque" -> new FaultyDeque<>(this, op, trace);
            case "two-stack" -> new FaultyStacks<>(this, op, trace, drawn);
            default -> new FaultyRecompute<>(this, op, trace);
        };
    }

    private String text(String part) {
        String key = id() + "." + part;
        return TEXT.get(TEXT.has(key) ? key : family().id() + "." + part);
    }
}
