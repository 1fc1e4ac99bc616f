package swlab.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import swlab.aggregation.Aggregation;
import swlab.aggregation.Aggregations;
import swlab.engine.lane.Cells;

/** The costs that the classes promise, counted on windows that grow and drain at random. */
class BoundsTest {
    private int combines;

    private final Aggregation<Integer, Integer, Integer> counted = Aggregations.of(0, (older, newer) -> {
        combines++;
        return older + newer;
    });

    private int cost(Runnable operation) {
        int before = combines;
        operation.run();
        return combines - before;
    }

    /** True for a push. Never pops an empty window. */
    private static List<Boolean> operations(long seed) {
        Random random = new Random(seed);
        int phase = 5 + random.nextInt(500);
        List<Boolean> operations = new ArrayList<>();
        for (int i = 0, size = 0; i < 3000; i++) {
            boolean push = size == 0 || random.nextInt(10) < List.of(8, 5, 1).get(i / phase % 3);
            size += push ? 1 : -1;
            operations.add(push);
        }
        return operations;
    }

    private static Runnable operation(Window<Integer, ?> window, boolean push) {
        return push ? () -> window.push(1) : window::pop;
    }

    @Property(seed = "1", tries = 15)
    void dabaLiteTakesAtMostThreeTwoAndOne(@ForAll long seed) {
        DabaLite<Integer, Integer, Integer> window = new DabaLite<>(counted);
        for (boolean push : operations(seed)) {
            assertThat(cost(operation(window, push))).isLessThanOrEqualTo(push ? 3 : 2);
            assertThat(cost(window::eval)).isEqualTo(1);
        }
    }

    @Property(seed = "2", tries = 10)
    void dabaLiteKeepsItsRegionsInBalance(@ForAll long seed) {
        DabaLite<Integer, Integer, Integer> window = new DabaLite<>(counted);
        for (boolean push : operations(seed)) {
            operation(window, push).run();

            assertThat(new long[] {
                        part(window, "f"),
                        part(window, "l"),
                        part(window, "r"),
                        part(window, "a"),
                        part(window, "b"),
                        part(window, "e")
                    })
                    .isSorted();
            assertThat(part(window, "r") - part(window, "l")).isEqualTo(part(window, "a") - part(window, "r"));
            assertThat(part(window, "l") - part(window, "f"))
                    .isEqualTo(window.size() == 0 ? 0 : part(window, "e") - part(window, "b") + 1);
        }
    }

    @Property(seed = "3", tries = 15)
    void flatTreeStaysWithinItsLogBound(@ForAll long seed) {
        FlatTree<Integer, Integer, Integer> window = new FlatTree<>(counted);
        long rebuilding = 0;
        int done = 0;
        for (boolean push : operations(seed)) {
            int before = leaves(window);
            int cost = cost(operation(window, push));
            int rebuild = leaves(window) == before ? 0 : leaves(window) - 1;
            rebuilding += rebuild;
            assertThat(cost - rebuild).isEqualTo(log2(push ? leaves(window) : before));
            assertThat(cost(window::eval)).isLessThanOrEqualTo(2 * log2(leaves(window)));
            assertThat(leaves(window)).isLessThanOrEqualTo(Math.max(2, 4 * window.size()));
            assertThat(rebuilding).isLessThanOrEqualTo(4L * ++done);
        }
    }

    @Property(seed = "4", tries = 15)
    void twoStacksHaveSpentOrSavedTwoCombinesForEachPush(@ForAll long seed) {
        TwoStack<Integer, Integer, Integer> stacks = new TwoStack<>(counted);
        TwoStackLite<Integer, Integer, Integer> ring = new TwoStackLite<>(counted);
        int pushes = 0;
        int spentByStacks = 0;
        int spentByRing = 0;
        int flips = 0;
        for (boolean push : operations(seed)) {
            pushes += push ? 1 : 0;
            flips += !push && (part(ring, "e") - part(ring, "b")) == ring.size() ? 1 : 0;
            spentByStacks += cost(operation(stacks, push));
            spentByRing += cost(operation(ring, push));
            assertThat(spentByStacks + part(stacks, "values")).isEqualTo(2 * pushes);
            // In one ring the newest value of each flip needs no combine.
            assertThat(spentByRing + (part(ring, "e") - part(ring, "b")) + flips)
                    .isEqualTo(2 * pushes);
        }
    }

    private static int log2(int powerOfTwo) {
        return Integer.numberOfTrailingZeros(powerOfTwo);
    }

    private static int leaves(FlatTree<?, ?, ?> tree) {
        return (part(tree, "tree") + 1) / 2;
    }

    private static <V, A> int part(Watchable<V, A, ?> window, String name) {
        Cells<V, A> cells = new Cells<>();
        cells.count(window);
        return cells.of(name);
    }
}
