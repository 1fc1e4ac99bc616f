package swlab.shell.ui.player;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.application.Platform;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Job;

/** Runs changed scenarios off the FX thread, one at a time and in the order in which they were asked for. */
final class ChangeQueue {
    private static final int BRIEF_MILLIS = 80;

    /** Works out a run and a place in it from the current ones, off the FX thread. */
    record Change(BiFunction<Playback, Position, Result> work, Consumer<Result> apply, Consumer<BadInput> refused) {}

    /** A run, the place at which it is shown, and the place to which it then plays by itself. */
    record Result(Playback playback, Position position, Position goal) {
        Result(Playback playback, Position position) {
            this(playback, position, position);
        }

        /** Seeks there once, off the FX thread, so that showing it is quick. */
        Result visited() {
            playback.frame(Position.after(
                    Math.min(position.operation(), playback.operations().count())));
            return this;
        }
    }

    private final Player player;
    private final Job job;
    private final Deque<Runnable> waiting = new ArrayDeque<>();

    ChangeQueue(App app, Player player) {
        this.player = player;
        this.job = new Job(app);
        job.running().addListener((property, old, running) -> {
            if (!running && !waiting.isEmpty()) {
                Platform.runLater(this::serve);
            }
        });
    }

    Job job() {
        return job;
    }

    /** The turn may {@link #start} a change. */
    void enqueue(Runnable turn) {
        waiting.addLast(turn);
        serve();
    }

    void start(Change change) {
        Playback run = player.playback().get();
        Position at = player.position();
        job.start(
                Messages.of(ChangeQueue.class).get("running"),
                progress -> change.work().apply(run, at).visited(),
                change.apply(),
                change.refused());
        job.awaitBriefly(BRIEF_MILLIS);
    }

    void close() {
        waiting.clear();
        job.cancel();
    }

    private void serve() {
        while (!job.running().get() && !waiting.isEmpty()) {
            waiting.removeFirst().run();
        }
    }
}
