package swlab.engine.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.text.BadInput;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.shell.cli.Cli;
import swlab.window.Window;

/** Windows so large that seeks start from checkpoints far apart. */
@Tag("slow")
class LargeRunTest {
    private static final int WINDOW = 40_000;
    private static final String STREAM = "window %d\npush 1..%d".formatted(WINDOW, 3 * WINDOW);

    /** A sum that counts the additions it really does. */
    private static final class CountedSum extends LabAggregation<Double> {
        private int additions;

        CountedSum() {
            super("sum");
        }

        @Override
        public Double empty() {
            return 0.0;
        }

        @Override
        public Double unit(Element element) {
            return element.number();
        }

        @Override
        public Double combine(Double older, Double newer) {
            additions++;
            return older + newer;
        }

        @Override
        public Value finalize(Double sum) {
            return new Value.Real(sum);
        }

        @Override
        public String show(Double sum) {
            return sum.toString();
        }
    }

    @ParameterizedTest
    @MethodSource("swlab.engine.playback.Runs#algorithms")
    void aSeekGivesWhatRunningThereGives(Algorithm algorithm) {
        Playback playback = Runs.open("algorithms %s\naggregation %s\nwindow 12000\ngenerate prices 40000 seed 3"
                .formatted(algorithm.id(), Runs.usualAggregation(algorithm.id())));
        Window<Element, Value> window = algorithm.open(playback.aggregation());
        int[] stops = new Random(1).ints(20, 1, 68_000).sorted().distinct().toArray();
        Value[] results = new Value[stops.length];
        for (int operation = 1, stop = 0; stop < stops.length; operation++) {
            if (playback.operations().isPush(operation)) {
                window.push(playback.operations().element(operation));
            } else {
                window.pop();
            }
            if (operation == stops[stop]) {
                results[stop++] = window.eval();
            }
        }
        for (int stop = stops.length - 1; stop >= 0; stop--) {
            assertThat(playback.frame(Position.after(stops[stop]))
                            .lanes()
                            .get(0)
                            .result())
                    .isEqualTo(results[stop]);
        }
    }

    @Test
    void theMiddleOfALongFlipShowsItsOwnCombine() {
        Playback playback = Runs.open(STREAM);
        assertThat(playback.runs()
                        .get(0)
                        .costs()
                        .costliest(playback.operations().count()))
                .isEqualTo(WINDOW + 1);
        for (int moved : new int[] {20_000, 1, 64, 65, 66, 300, 20_001, 5_000, WINDOW}) {
            CountingAggregation.Call<?> call = playback.frame(new Position(WINDOW, 2 + moved))
                    .lanes()
                    .get(0)
                    .step()
                    .event()
                    .combine();
            assertThat(call.left()).isEqualTo(new Value.Real(WINDOW - moved + 1));
            assertThat(call.result())
                    .isEqualTo(new Value.Real(IntStream.rangeClosed(WINDOW - moved + 1, WINDOW)
                            .asLongStream()
                            .sum()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"two-stack", "two-stack-lite", "daba-lite", "flat-tree"})
    void aSeekDoesAFractionOfTheRunAndTheNextStepNextToNothing(String id) {
        Playback playback = Runs.open("window 10000\npush 1..100000");
        CountedSum sum = new CountedSum();
        Run<Double> run = new Run<>(
                AlgorithmCatalogue.find(id),
                new AggregateFormatter<>(sum, playback.tape()),
                playback.operations(),
                () -> {});
        int whole = sum.additions;
        new Random(1).ints(10, 20_000, 190_000).forEach(operation -> {
            sum.additions = 0;
            run.step(operation, 1, false);
            assertThat(sum.additions).as("at %d", operation).isLessThan(whole / 10);
            sum.additions = 0;
            run.step(operation + 1, 1, false);
            assertThat(sum.additions).isLessThanOrEqualTo(run.costs().work(operation) + 1);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void seekingOnAnotherThreadChangesNoCaption(int direction) {
        String text = "algorithms two-stack running recompute\nwindow 12000\ngenerate prices 30000 seed 3";
        Playback plain = Runs.open(text);
        Playback prepared = Runs.open(text);
        // The walk crosses the second flip.
        for (int operation = 36_001 - 10 * direction, move = 0; move < 20; operation += direction, move++) {
            int next = operation + direction;
            CompletableFuture<Void> ahead = CompletableFuture.runAsync(
                    () -> prepared.frame(Position.after(next)).caption(1, true));
            for (Position position : List.of(new Position(operation - 1, 1), Position.after(operation))) {
                for (int lane = 0; lane < 3; lane++) {
                    assertThat(prepared.frame(position).caption(lane, true))
                            .isEqualTo(plain.frame(position).caption(lane, true));
                }
                assertThat(prepared.frame(position).exact())
                        .isEqualTo(plain.frame(position).exact());
            }
            ahead.join();
        }
    }

    @Test
    void aLaneThatNeedsTooMuchWorkIsRefused() {
        assertThatThrownBy(() -> Runs.open("algorithms deque rescan\naggregation min\n" + STREAM))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("needs more work");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json"})
    void aTraceThatWouldTakeHoursIsRefusedBeforeItsFirstRow(String format) {
        Cli trace = Cli.withInput(
                "algorithms recompute\nwindow 100000\ngenerate random 1000000", "trace", "-", "--format", format);
        assertThat(trace.out()).isEmpty();
        assertThat(trace.err()).contains("<stdin>:1:", "needs more work");
    }

    @Test
    void soIsItsTable(@TempDir Path folder) {
        Path table = folder.resolve("table.csv");
        Cli render = Cli.withInput(
                "algorithms recompute\nwindow 100000\ngenerate random 200000",
                "render",
                "-",
                "--out",
                table.toString());
        assertThat(render.err()).contains("needs more work");
        assertThat(table).doesNotExist();
    }

    @Test
    void aWalkGivesTheFramesThatSeeksGiveInAnyOrder() {
        Playback playback = Runs.open("algorithms two-stack flat-tree recompute\nwindow 7\ngenerate prices 400");
        IntFunction<Frame> walk = playback.walk();
        IntStream.concat(IntStream.range(0, 200), new Random(1).ints(100, 0, 793))
                .forEach(done -> assertThat(walk.apply(done).describe())
                        .isEqualTo(playback.frame(Position.after(done)).describe()));
    }

    @Test
    void openingCanBeCancelled() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Runs.open("algorithms two-stack running\n" + STREAM))
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void anExactTotalOfALargeWindowIsNotSaidToHaveDrifted() {
        // Added up afresh, 1e20 swallows the ones; the running total met them while it was 0.
        Playback playback =
                Runs.open("algorithms running\nwindow manual\npush -1e20 1e20" + " 1".repeat(16_384) + " -1e20\npop");
        assertThat(playback.frame(playback.end()).caption(0, true))
                .isEqualTo("The total is already up to date, and it gives 16384.");
    }
}
