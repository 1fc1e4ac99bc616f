package swlab.shell.ui.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.lane.Listing;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Playable;
import swlab.engine.playback.PlayableFrame;
import swlab.engine.playback.Position;
import swlab.shell.ui.Driver;

/** A stepper needs no scenario, and does not wait for a slow frame. */
@Tag("window")
class SeekTest {
    private record Line(Position position) implements PlayableFrame {
        @Override
        public String caption(int lane, boolean byLine) {
            return "Step " + position.done();
        }

        @Override
        public String describe() {
            return "";
        }

        @Override
        public void draw(Sketch sketch, Rect area, ViewOptions options) {}

        @Override
        public Listing listing(int lane, String language) {
            return new Listing(List.of(), Map.of());
        }

        @Override
        public List<Integer> litLines(int lane, String language, boolean byLine) {
            return List.of();
        }
    }

    /** No frame but the first comes until the gate opens. */
    private record Slow(CompletableFuture<Boolean> gate) implements Playable<Line> {
        @Override
        public String title() {
            return "";
        }

        @Override
        public Position end() {
            return Position.after(100_000);
        }

        @Override
        public int steps(int operation) {
            return 1;
        }

        @Override
        public Line frame(Position position) {
            if (!position.equals(Position.START)) {
                gate.join();
            }
            return new Line(position);
        }

        @Override
        public boolean isLarge() {
            return true;
        }
    }

    @Test
    void keysCountWhileASeekIsUnderWayAndOnlyTheLatestRequestIsShown(@TempDir Path home) {
        CompletableFuture<Boolean> gate = new CompletableFuture<>();
        List<Position> shown = new ArrayList<>();
        try (Driver app = Driver.open(home)) {
            Stepper<Line> stepper = app.get(() -> new Stepper<>(app.shell(), new Slow(gate)));
            Position meanwhile = app.get(() -> {
                stepper.frame().addListener((property, old, now) -> shown.add(now.position()));
                stepper.seek(Position.after(70_000));
                stepper.seek(Position.after(500));
                stepper.forward();
                stepper.forward();
                stepper.back();
                return stepper.frame().get().position();
            });
            assertThat(meanwhile).isEqualTo(Position.START);
            gate.complete(true);
            app.settle();
            assertThat(shown).containsExactly(Position.after(501));
            assertThat(app.get(stepper.caption()::get)).isEqualTo("Step 501");
        }
    }
}
