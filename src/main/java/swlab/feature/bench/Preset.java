package swlab.feature.bench;

import static swlab.feature.bench.subject.Contender.DABA_LITE;
import static swlab.feature.bench.subject.Contender.DEQUE;
import static swlab.feature.bench.subject.Contender.TWO_STACK;
import static swlab.feature.bench.subject.ValueType.LONG;
import static swlab.feature.bench.subject.ValueType.STRING;

import java.util.List;
import swlab.engine.text.Messages;
import swlab.feature.bench.subject.Aggregate;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.Identified;
import swlab.feature.bench.subject.ValueType;

/** Ready-made experiments. */
public enum Preset implements Identified {
    DATAFUSION_THROUGHPUT,
    DATAFUSION_SCALE,
    DATAFUSION_LATENCY,
    DEQUE_WORST_CASE,
    COORDINATED_OMISSION,
    WINDOW_SWEEP;

    public static Preset parse(String typed) {
        return Identified.parse("preset", values(), typed);
    }

    /** The question it answers. */
    public String about() {
        return Messages.of(Preset.class).get(id() + ".about");
    }

    public Plan plan() {
        List<Contender> pair = List.of(TWO_STACK, DEQUE);
        List<Contender> trio = List.of(TWO_STACK, DEQUE, DABA_LITE);
        return switch (this) {
            case DATAFUSION_THROUGHPUT ->
                plan(pair, List.of(ValueType.values()), List.of(100, 1000, 5000), 50_000, 7, 3);
            case DATAFUSION_SCALE -> plan(pair, List.of(LONG, STRING), List.of(1000, 10_000, 100_000), 5_000_000, 3, 1);
            case DATAFUSION_LATENCY -> plan(pair, List.of(LONG, STRING), List.of(100_000), 5_000_000, 3, 3);
            case DEQUE_WORST_CASE -> plan(List.of(DEQUE, DABA_LITE), List.of(LONG), List.of(100_000), 1_000_000, 5, 3);
            case COORDINATED_OMISSION -> plan(trio, List.of(LONG), List.of(100_000), 1_000_000, 5, 3);
            case WINDOW_SWEEP -> plan(trio, List.of(LONG), List.of(10, 100, 1000, 10_000, 100_000), 500_000, 5, 3);
        };
    }

    private Plan plan(
            List<Contender> algorithms,
            List<ValueType> types,
            List<Integer> windows,
            int elements,
            int repeats,
            int clocked) {
        Input input = this == DEQUE_WORST_CASE ? Input.DEQUE_WORST : Input.RANDOM;
        return new Plan(
                this, algorithms, Aggregate.MAX, types, windows, input, elements, repeats, clocked, false, 0, 1);
    }
}
