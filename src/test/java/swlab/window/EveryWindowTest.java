package swlab.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import swlab.aggregation.Aggregation;
import swlab.aggregation.Aggregations;
import swlab.aggregation.Invertible;
import swlab.aggregation.Selective;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;

/** The public classes as a library, against a plain list. */
class EveryWindowTest {
    private static final Aggregation<String, String, String> CONCAT = Aggregations.of("", String::concat);

    /** A kind of window, the values it takes, and what it must give for a list of them. */
    private record Kind<V, O, W extends Window<V, O>>(
            Supplier<W> create, BiConsumer<W, W> copyFrom, IntFunction<V> value, Function<List<V>, O> oracle) {

        W copy(W window) {
            W copy = create.get();
            copyFrom.accept(copy, window);
            return copy;
        }

        /** Grows and drains by turns, and now and then carries on with a copy while the original is spoilt. */
        void agreesWithTheOracle(Random random) {
            W window = create.get();
            List<V> held = new ArrayList<>();
            for (int i = 0; i < 600; i++) {
                if (held.isEmpty() || random.nextInt(10) < (i / 100 % 2 == 0 ? 7 : 2)) {
                    held.add(value.apply(random.nextInt(9)));
                    window.push(held.get(held.size() - 1));
                } else {
                    held.remove(0);
                    window.pop();
                }
                if (random.nextInt(20) == 0) {
                    W original = window;
                    window = copy(original);
                    original.push(value.apply(99));
                    original.pop();
                }
                assertThat(window.eval()).as(window.getClass() + " at " + i).isEqualTo(oracle.apply(held));
                assertThat(window.size()).isEqualTo(held.size());
            }
        }

        /** Copies of a large window, all used further after the others have been. */
        void copiesStayApart(Random random) {
            List<W> windows = new ArrayList<>(List.of(create.get()));
            List<List<V>> contents = new ArrayList<>(List.of(new ArrayList<>()));
            for (int turn = 0; turn < 24; turn++) {
                int which = random.nextInt(windows.size());
                W window = windows.get(which);
                List<V> held = contents.get(which);
                windows.add(copy(window));
                contents.add(new ArrayList<>(held));
                for (int pops = random.nextInt(5) == 0 ? held.size() : random.nextInt(held.size() / 2 + 1);
                        pops > 0;
                        pops--) {
                    held.remove(0);
                    window.pop();
                }
                for (int pushes = random.nextBoolean() ? random.nextInt(4) : random.nextInt(900);
                        pushes > 0;
                        pushes--) {
                    held.add(value.apply(pushes + random.nextInt(3)));
                    window.push(held.get(held.size() - 1));
                }
            }
            for (int which = 0; which < windows.size(); which++) {
                for (List<V> held = contents.get(which); !held.isEmpty(); held.remove(0)) {
                    if (held.size() % 97 == 1) {
                        assertThat(windows.get(which).eval()).isEqualTo(oracle.apply(held));
                    }
                    windows.get(which).pop();
                }
                assertThat(windows.get(which).size()).isZero();
            }
        }

        void refusesAPopWhenEmpty() {
            W window = create.get();
            for (int round = 0; round < 2; round++) {
                assertThatThrownBy(window::pop).isInstanceOf(NoSuchElementException.class);
                assertThat(window.size()).isZero();
                window.push(value.apply(round));
                assertThat(window.eval()).isEqualTo(oracle.apply(List.of(value.apply(round))));
                window.pop();
            }
        }
    }

    private static <W extends Window<String, String>> Kind<?, ?, ?> concat(Supplier<W> create, BiConsumer<W, W> copy) {
        return new Kind<>(create, copy, Integer::toString, held -> String.join("", held));
    }

    private static <W extends Window<Integer, Integer>> Kind<?, ?, ?> max(Supplier<W> create, BiConsumer<W, W> copy) {
        return new Kind<>(
                create,
                copy,
                i -> i,
                held -> held.stream().max(Integer::compare).orElse(null));
    }

    private static <W extends Window<Double, Double>> Kind<?, ?, ?> sum(Supplier<W> create, BiConsumer<W, W> copy) {
        return new Kind<>(create, copy, i -> (double) i, held ->
                (double) held.stream().mapToInt(Double::intValue).sum());
    }

    private static List<Kind<?, ?, ?>> kinds() {
        Selective<Integer, Optional<Integer>, Integer> max = Aggregations.max(Comparator.<Integer>naturalOrder());
        return List.of(
                concat(() -> new Recompute<>(CONCAT), Recompute::copyFrom),
                concat(() -> new TwoStack<>(CONCAT), TwoStack::copyFrom),
                concat(() -> new TwoStackLite<>(CONCAT), TwoStackLite::copyFrom),
                concat(() -> new DabaLite<>(CONCAT), DabaLite::copyFrom),
                concat(() -> new FlatTree<>(CONCAT), FlatTree::copyFrom),
                max(() -> new MonotonicDeque<>(max), MonotonicDeque::copyFrom),
                max(() -> new FifoDeque<>(max), FifoDeque::copyFrom),
                max(() -> new Rescan<>(max), Rescan::copyFrom),
                sum(() -> new Running<>(Aggregations.sum()), Running::copyFrom),
                sum(RunningKahan::new, RunningKahan::copyFrom),
                sum(RunningNeumaier::new, RunningNeumaier::copyFrom));
    }

    @Property(seed = "1", tries = 25)
    void windowsAndTheirCopiesAgreeWithAPlainList(@ForAll long seed) {
        kinds().forEach(kind -> kind.agreesWithTheOracle(new Random(seed)));
    }

    @Property(seed = "1", tries = 5)
    void largeCopiesDoNotDisturbEachOther(@ForAll long seed) {
        kinds().forEach(kind -> kind.copiesStayApart(new Random(seed)));
    }

    @Test
    void aPopOnAnEmptyWindowThrowsAndChangesNothing() {
        kinds().forEach(Kind::refusesAPopWhenEmpty);
    }

    @Test
    void aValueThatUnitRejectsAndAnEvalThatThrowsLeaveTheWindowAsItWas() {
        boolean[] failing = {false};
        class Strict implements Selective<Integer, Integer, Integer>, Invertible<Integer, Integer, Integer> {
            @Override
            public Integer empty() {
                return 0;
            }

            @Override
            public Integer unit(Integer value) {
                return Objects.checkIndex(value, 10);
            }

            @Override
            public boolean keepsNewer(Integer older, Integer newer) {
                return newer >= older;
            }

            @Override
            public Integer subtract(Integer whole, Integer oldest) {
                return whole;
            }

            @Override
            public Integer finalize(Integer aggregate) {
                return Objects.checkIndex(aggregate, failing[0] ? 0 : 10);
            }
        }
        for (Algorithm algorithm : AlgorithmCatalogue.all()) {
            if (!algorithm.isCompensated() && !algorithm.scansOnEval()) {
                Window<Integer, Integer> window = algorithm.untraced(new Strict());
                List.of(1, 7, 2).forEach(window::push);
                assertThatThrownBy(() -> window.push(-1)).isInstanceOf(IndexOutOfBoundsException.class);
                failing[0] = true;
                assertThatThrownBy(window::eval).isInstanceOf(IndexOutOfBoundsException.class);
                failing[0] = false;
                window.pop();
                assertThat(List.of(window.size(), window.eval()))
                        .as(algorithm.id())
                        .containsExactly(2, 7);
            }
        }
    }
}
