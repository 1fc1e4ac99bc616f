package swlab.feature.bench;

import java.util.List;
import swlab.engine.text.Messages;
import swlab.engine.value.NumberType;

/** The questions that a comparison can start from. */
public enum Preset implements Identified {
    /** Every algorithm that fits, on a workload that the user then changes. */
    OWN,
    DATAFUSION_THROUGHPUT,
    DATAFUSION_SCALE,
    DATAFUSION_LATENCY,
    DEQUE_WORST_CASE,
    COORDINATED_OMISSION,
    WINDOW_SWEEP;

    /** A second or so, because all algorithms are counted without being asked for, the hopeless ones included. */
    private static final long OWN_LIMIT = 100_000_000;

    private static final long PRESET_LIMIT = 5_000_000_000L;

    public static Preset parse(String typed) {
        return Identified.parse("preset", values(), typed);
    }

    /** The question it answers. */
    public String about() {
        return Messages.of(Preset.class).get(id() + ".about");
    }

    public Plan plan() {
        List<String> published = List.of(Published.STACKS, Published.DEQUE, "deque");
        List<String> trio = List.of("two-stack", "deque", "daba-lite");
        List<ValueType> longs = List.of(ValueType.LONG);
        List<ValueType> two = List.of(ValueType.LONG, ValueType.STRING);
        return switch (this) {
            case OWN -> plan(List.of(), List.of(ValueType.DOUBLE), "1000", 50_000, 5, 3);
            case DATAFUSION_THROUGHPUT -> plan(published, List.of(ValueType.values()), "100 1000 5000", 50_000, 7, 3);
            case DATAFUSION_SCALE -> plan(published, two, "1000 10000 100000", 5_000_000, 3, 1);
            case DATAFUSION_LATENCY -> plan(published, two, "100000", 5_000_000, 3, 3);
            case DEQUE_WORST_CASE -> plan(List.of("deque", "daba-lite"), longs, "100000", 1_000_000, 5, 3);
            case COORDINATED_OMISSION -> plan(trio, longs, "100000", 1_000_000, 5, 3);
            case WINDOW_SWEEP -> plan(trio, longs, "10 100 1000 10000 100000", 500_000, 5, 3);
        };
    }

    private Plan plan(
            List<String> algorithms, List<ValueType> types, String windows, int elements, int repeats, int clocked) {
        return new Plan(
                this,
                algorithms,
                List.of(),
                "max",
                List.of(),
                NumberType.DOUBLE,
                types,
                List.of(windows.split(" ")),
                List.of(BenchInput.generated(this == DEQUE_WORST_CASE ? "deque-worst" : "random")),
                elements,
                repeats,
                clocked,
                false,
                0,
                1,
                this == OWN ? OWN_LIMIT : PRESET_LIMIT);
    }
}
