package swlab.engine.lane;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import swlab.aggregation.Aggregation;
import swlab.engine.picture.Picture;
import swlab.engine.picture.PictureAssert;
import swlab.engine.picture.Shape;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.engine.playback.stage.Stage;
import swlab.engine.playback.stage.Timeline;
import swlab.shell.cli.Cli;
import swlab.window.Inspector;
import swlab.window.PlainStack;
import swlab.window.Trace;
import swlab.window.Watchable;

/** What the engine does for any faulty version, shown on one that reports next to nothing. */
class WrongAlgorithmTest {
    /** Pops the newest value, and reads its stack even when that is empty. */
    private static final class Lifo<V, A, O> implements Watchable<V, A, O> {
        private final Aggregation<V, A, O> op;
        private final Trace trace;
        private PlainStack<A> totals = new PlainStack<>();

        Lifo(Aggregation<V, A, O> op, Trace trace) {
            this.op = op;
            this.trace = trace;
        }

        @Override
        public void push(V x) {
            totals.push(op.combine(totals.isEmpty() ? op.empty() : totals.top(), op.unit(x)));
            trace.at("PUSH_VALUE");
        }

        @Override
        public void pop() {
            totals.pop();
        }

        @Override
        public @Nullable O eval() {
            return op.finalize(totals.top());
        }

        @Override
        public int size() {
            return totals.size();
        }

        @Override
        public void inspect(Inspector<V, A> inspector) {
            inspector.aggregates("totals", totals);
        }

        @Override
        public void copyFrom(Watchable<V, A, O> other) {
            totals = ((Lifo<V, A, O>) other).totals.copy();
        }
    }

    private static final Algorithm LIFO = AlgorithmCatalogue.find("two-stack")
            .faulty("lifo", Lifo::new)
            .changing(Listing.PSEUDOCODE, "cum_aggs.pop()", "values.pop()")
            .changing(Listing.JAVA, "cumAggs.pop();", "values.pop();");

    /** Operation 3 pops 9 for the push of 2 in operation 4; operation 6 empties the window. */
    private static final String SCENARIO =
            "algorithms two-stack two-stack:lifo\naggregation max\nwindow 2\npush 9 1 2\npop all\npush 5";

    @BeforeAll
    static void register() {
        AlgorithmCatalogue.FAULTY.add(LIFO);
    }

    @AfterAll
    static void unregister() {
        AlgorithmCatalogue.FAULTY.remove(LIFO);
    }

    @Test
    void bothListingsMarkTheChangedLineAndStillLightIt() {
        Playback playback = Runs.open(SCENARIO);
        for (String language : List.of(Listing.PSEUDOCODE, Listing.JAVA)) {
            Listing listing = playback.runs().get(1).listing(language);
            assertThat(listing.changed()).hasSize(1).isEqualTo(listing.linesOf("POP_TOP"));
            assertThat(listing.lines().get(listing.changed().get(0))).matches("  values\\.pop\\(\\);?");
            assertThat(playback.runs().get(0).listing(language).changed()).isEmpty();
        }
    }

    @Test
    void theFirstWrongOutputIsMarkedAndOnlyTheFaultyLaneIsBlamed() {
        Playback playback = Runs.open(SCENARIO);
        assertThat(playback.runs()).extracting(run -> run.firstWrong()).containsExactly(0, 4);
        Frame frame = playback.frame(Position.after(4));
        assertThat(List.of(frame.isWrong(0), frame.isWrong(1))).containsExactly(false, true);
        assertThat(frame.caption(1, false)).endsWith("This is its first wrong result.");
        assertThat(texts(frame)).contains("✗ First wrong result");
        assertThat(texts(playback.frame(Position.after(5)))).doesNotContain("✗ First wrong result");
    }

    @Test
    void aBreakdownIsAStepAndTheOtherLaneRunsOn() {
        Playback playback = Runs.open(SCENARIO);
        assertThat(playback.frame(Position.after(6)).caption(1, true))
                .endsWith("Pop 2: the algorithm breaks down here, because it reaches for an item that is not there.");
        Frame last = playback.frame(playback.end());
        assertThat(texts(last)).anyMatch(text -> text.startsWith("✗ Broke down in operation 6"));
        assertThat(last.lanes())
                .extracting(lane -> AggregateFormatter.result(lane.result()))
                .containsExactly("5", "no result");
        for (Position position : Runs.positions(playback)) {
            PictureAssert.assertTidy(picture(playback.frame(position)), position.toString());
            assertThat(playback.frame(position).caption(1, true)).endsWith(".");
        }
    }

    @Test
    void theTimelineMarksWhereItFirstGoesWrong() {
        Sketch sketch = new Sketch(800, 60);
        Timeline timeline = new Timeline(Runs.open(SCENARIO), 0, new BitSet(), sketch.area(), 12, false);
        timeline.draw(sketch, Position.START);
        assertThat(sketch.finish().spots())
                .filteredOn(spot -> spot.key().contains("wrong"))
                .singleElement()
                .matches(spot -> timeline.positionAt(spot.bounds().centerX()).equals(Position.after(4)));
    }

    @Test
    void theTraceSaysBoth() {
        assertThat(Cli.withInput(SCENARIO, "trace", "-").out())
                .containsOnlyOnce("9 (first wrong result)")
                .contains("breaks down");
        assertThat(Cli.withInput(SCENARIO, "trace", "-", "--format", "json").out())
                .containsOnlyOnce("\"first_wrong\":true")
                .contains("\"broken\":true");
    }

    private static Picture picture(Frame frame) {
        return Stage.draw(frame, ViewOptions.DEFAULT, 1280, 720);
    }

    private static List<String> texts(Frame frame) {
        return picture(frame).shapes().stream()
                .filter(Shape.Text.class::isInstance)
                .map(shape -> ((Shape.Text) shape).text())
                .toList();
    }
}
