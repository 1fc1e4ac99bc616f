package swlab.feature.bench;

import java.util.List;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** Refuses a plan that cannot be run, before anything starts. */
public final class Limits {
    static final long YOUNG_BYTES = 128L << 20;

    private static final Messages TEXT = Messages.of(Limits.class);
    private static final int MOST_WINDOWS = 12;

    /** The value, its number and its true result, its steps with their times and counts, and some temporaries. */
    private static final int BYTES_PER_ELEMENT = 130;

    /** A file's rows or a scenario's operations are held as well. */
    private static final int BYTES_PER_READ_ELEMENT = 300;

    /** A tree has up to four nodes a value, and twice that while it grows. */
    private static final int CELLS_PER_VALUE = 6;

    private static final int BYTES_PER_CELL = 96;

    private Limits() {}

    public static void check(Plan plan) {
        check(plan, Machine.memory());
    }

    static void check(Plan plan, long memory) {
        refuseIf(plan.types().isEmpty(), "noType");
        refuseIf(plan.inputs().isEmpty(), "noInput");
        refuseIf(plan.windows().isEmpty() || plan.windows().size() > MOST_WINDOWS, "windowCount", MOST_WINDOWS);
        refuseIf(
                plan.own().stream().map(OwnCode::name).distinct().count()
                        < plan.own().size(),
                "sameName");
        boolean generated = plan.inputs().stream().allMatch(BenchInput::generated);
        for (ValueType type : plan.types()) {
            refuseIf(
                    !type.computes(plan.aggregation()),
                    "needsDoubles",
                    type.title(),
                    plan.createAggregation().title());
            refuseIf(type != ValueType.DOUBLE && !(generated && plan.own().isEmpty()), "onlyDoubles", type.title());
            boolean faulty =
                    plan.algorithms().stream().map(AlgorithmCatalogue::find).anyMatch(Algorithm::isFaulty);
            refuseIf(type != ValueType.DOUBLE && faulty, "onlyDoubles", type.title());
            plan.algorithms().forEach(id -> AlgorithmCatalogue.find(id).requireFit(plan.aggregationOver(type)));
        }
        if (generated) {
            int window = largestGeneratedWindow(plan);
            String length = Messages.count(plan.elements());
            refuseIf(window >= plan.elements(), "neverFull", Messages.count(window), length);
            refuseIf(plan.windows().stream().anyMatch(each -> Plan.span(each) == 0), "windowCount", MOST_WINDOWS);
            checkHeap(heapBytes(plan, plan.elements(), window), plan.elements(), memory);
            boolean roundsOff = (double) window * plan.elements() > 0x1p53;
            refuseIf(
                    roundsOff
                            && !plan.types().equals(List.of(ValueType.DOUBLE))
                            && !ValueType.STRING.computes(plan.aggregation()),
                    "inexact");
        }
    }

    /** The heap for a child JVM. */
    static long heapBytes(Plan plan, Schedules schedules) {
        if (plan.inputs().stream().allMatch(BenchInput::generated)) {
            return heapBytes(plan, plan.elements(), largestGeneratedWindow(plan));
        }
        long heap = 0;
        for (Workload workload : plan.workloads()) {
            Schedule schedule =
                    schedules.of(workload, plan.contenders(workload.type()).get(0));
            heap = Math.max(heap, heapBytes(plan, schedule.rowEnds.length, schedule.largestWindow));
            checkHeap(heap, schedule.rowEnds.length, Machine.memory());
        }
        return heap;
    }

    private static long heapBytes(Plan plan, long elements, int window) {
        boolean read = plan.inputs().stream().anyMatch(input -> !input.generated() || input.is(BenchInput.BURSTS));
        boolean oneEach = plan.inputs().stream().anyMatch(input -> input.is(BenchInput.WORST));
        int schedules = oneEach ? plan.contenders(plan.types().get(0)).size() : 1;
        long cell = (long) BYTES_PER_CELL * plan.createAggregation().weight(window);
        long live = elements * schedules * (read ? BYTES_PER_READ_ELEMENT : BYTES_PER_ELEMENT)
                + window * cell * CELLS_PER_VALUE;
        return YOUNG_BYTES + (128L << 20) + live + live / 8;
    }

    private static int largestGeneratedWindow(Plan plan) {
        return plan.windows().stream().mapToInt(Plan::generatedWindow).max().orElseThrow();
    }

    private static void checkHeap(long heap, int elements, long memory) {
        refuseIf(
                heap > memory / 2,
                "tooBig",
                Messages.count(elements),
                Units.bytes((double) heap),
                Units.bytes(memory / 2.0));
    }

    private static void refuseIf(boolean refused, String key, Object... arguments) {
        if (refused) {
            throw new BadInput(TEXT.get(key, arguments));
        }
    }
}
