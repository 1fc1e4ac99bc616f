package swlab.shell.ui.player;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.Token;
import swlab.engine.playback.Disagreements;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Command;
import swlab.engine.scenario.Edits;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Origin;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Job;

/**
 * The scenario being worked on, with undo. A change takes effect only once the new scenario has run without complaint.
 * Changes made while another is running wait their turn.
 */
public final class Workspace {
    private static final Messages TEXT = Messages.of(Workspace.class);
    private static final int BRIEF_MILLIS = 80;

    /**
     * A scenario as Undo remembers it.
     *
     * @param edited whether it differs from what was opened or saved
     * @param file where it was opened from or saved to
     */
    public record Draft(
            Scenario scenario,
            Position position,
            boolean edited,
            @Nullable Path file) {}

    /** Works out a run and a place in it from the current ones, off the FX thread. */
    private record Change(
            BiFunction<Playback, Position, Result> work, Consumer<Result> apply, Consumer<BadInput> refused) {}

    private record Result(Playback playback, Position position) {
        /** Seeks there once, off the FX thread, so that showing it is quick. */
        Result visited() {
            playback.frame(Position.after(
                    Math.min(position.operation(), playback.operations().count())));
            return this;
        }
    }

    private final App app;
    private final Player player;
    private final Job job;
    private final Job comparing;
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final History past = new History();
    private final History future = new History();
    private final ObjectProperty<BitSet> disagreements = new SimpleObjectProperty<>(new BitSet());
    private final IntegerProperty revision = new SimpleIntegerProperty();
    private Consumer<Draft> onReplaced = unused -> {};
    private boolean edited;
    private @Nullable Path file;

    public Workspace(App app, Playback run) {
        this.app = app;
        this.player = new Player(app, run);
        this.job = new Job(app);
        this.comparing = new Job(app);
        player.playback().addListener((property, old, now) -> compare(now));
        compare(run);
        job.running().addListener((property, old, running) -> {
            if (!running && !waiting.isEmpty()) {
                Platform.runLater(this::serve);
            }
        });
    }

    public Player player() {
        return player;
    }

    public Playback playback() {
        return player.playback().get();
    }

    public Scenario scenario() {
        return playback().scenario();
    }

    /** The running of a changed scenario. */
    public Job job() {
        return job;
    }

    /** The operations after which a lane's result is wrong. */
    public ReadOnlyObjectProperty<BitSet> disagreements() {
        return disagreements;
    }

    /** Counts up whenever the {@link #draft} changes in more than its position. */
    public ReadOnlyIntegerProperty revision() {
        return revision;
    }

    public Draft draft() {
        return new Draft(scenario(), player.position(), edited, file);
    }

    /** Told of edited work just before another scenario takes its place. */
    public void onReplaced(Consumer<Draft> handler) {
        onReplaced = handler;
    }

    public void open(Scenario scenario, Position position) {
        open(() -> scenario, position, null);
    }

    /** Replaces the scenario with one that is read off the FX thread. Undo brings the old one back. */
    public void open(Supplier<Scenario> source, Position position, @Nullable Path from) {
        open(source, position, from, () -> {});
    }

    /** The same, with an action that runs just before the new scenario is shown, and not if it is refused. */
    public void open(Supplier<Scenario> source, Position position, @Nullable Path from, Runnable onAccepted) {
        submit(() -> new Change(
                (run, at) -> new Result(Playback.openInWindow(source.get()), position),
                result -> {
                    if (edited) {
                        onReplaced.accept(draft());
                    }
                    remember();
                    player.lane().set(0);
                    player.options().set(player.options().get().withStage(null));
                    onAccepted.run();
                    show(result, false, from);
                },
                app::complain));
    }

    /** Runs the same operations under other settings, and stays at the same value of the stream. */
    public void change(UnaryOperator<Scenario> edit) {
        change(edit, Optional::empty);
    }

    /** The same. A remedy is asked for only if the change is refused. */
    public void change(UnaryOperator<Scenario> edit, Supplier<Optional<App.Offer>> remedy) {
        submit(() -> new Change(
                (run, at) -> {
                    Playback next = Playback.openInWindow(edit.apply(unlocated(run.scenario())));
                    return new Result(next, corresponding(run, at, next));
                },
                result -> {
                    remember();
                    show(result, true, file);
                },
                complaint -> app.complain(complaint, remedy.get().stream().toArray(App.Offer[]::new))));
    }

    /** Does a push or a pop here, in place of whatever came later, and runs it. */
    public void perform(Command command, Runnable onRefused) {
        perform(command, List.of(), onRefused, true);
    }

    /** As {@link #perform}, with no notice about what it replaces. Further values follow a push, not yet run. */
    public void performQuietly(Command command, List<Token> further, Runnable onRefused) {
        perform(command, further, onRefused, false);
    }

    private void perform(Command command, List<Token> further, Runnable onRefused, boolean tellsOfBranch) {
        submit(() -> {
            player.pause();
            int done = player.position().operation();
            int dropped = playback().operations().count() - done;
            return new Change(
                    (run, at) -> {
                        Scenario next = unlocated(Edits.truncate(run.scenario(), run.operations(), done))
                                .then(command);
                        return new Result(
                                Playback.openInWindow(
                                        further.isEmpty() ? next : next.then(new Command.Push(further, 0))),
                                Position.after(done));
                    },
                    result -> {
                        Draft before = remember();
                        show(result, true, file);
                        player.glideTo(before(further.size(), result.playback()));
                        if (dropped > 0 && tellsOfBranch) {
                            offerUndo(TEXT.get("branched", Messages.count(dropped)), before);
                        }
                    },
                    complaint -> {
                        onRefused.run();
                        app.complain(complaint);
                    });
        });
    }

    /** The notice outlives the change: once that is undone, its button must not undo an earlier one. */
    private void offerUndo(String news, Draft before) {
        app.tell(news, new App.Offer(TEXT.get("undo"), () -> {
            if (past.holds(before)) {
                undo();
            }
        }));
    }

    /** Runs once the changes asked for so far have been made or refused. */
    public void afterwards(Runnable action) {
        enqueue(action);
    }

    public boolean canUndo() {
        return past.newest() != null;
    }

    public boolean canRedo() {
        return future.newest() != null;
    }

    public void undo() {
        travel(past, future);
    }

    public void redo() {
        travel(future, past);
    }

    /** Says where the scenario is kept, and whether it has changed since. */
    public void setKept(@Nullable Path place, boolean changedSince) {
        file = place;
        edited = changedSince;
        revision.set(revision.get() + 1);
    }

    public void close() {
        waiting.clear();
        job.cancel();
        comparing.cancel();
        player.pause();
    }

    private void travel(History from, History to) {
        enqueue(() -> {
            Draft draft = from.newest();
            if (draft != null) {
                start(new Change(
                        (run, at) -> new Result(Playback.openInWindow(draft.scenario()), draft.position()),
                        result -> {
                            from.removeNewest();
                            to.add(draft());
                            show(result, draft.edited() || draft.file() != null, draft.file());
                        },
                        app::complain));
            }
        });
    }

    private void submit(Supplier<Change> change) {
        enqueue(() -> start(change.get()));
    }

    private void enqueue(Runnable turn) {
        waiting.addLast(turn);
        serve();
    }

    private void serve() {
        while (!job.running().get() && !waiting.isEmpty()) {
            waiting.removeFirst().run();
        }
    }

    private void start(Change change) {
        Playback run = playback();
        Position at = player.position();
        job.start(
                TEXT.get("running"),
                progress -> change.work().apply(run, at).visited(),
                change.apply(),
                change.refused());
        job.awaitBriefly(BRIEF_MILLIS);
    }

    private Draft remember() {
        Draft draft = draft();
        past.add(draft);
        future.clear();
        return draft;
    }

    private void show(Result result, boolean changed, @Nullable Path place) {
        player.load(result.playback(), result.position());
        setKept(place, changed);
    }

    private void compare(Playback run) {
        disagreements.set(new BitSet());
        comparing.cancel();
        comparing.start("", progress -> Disagreements.find(run), disagreements::set);
    }

    /** Where all but the last values have been pushed. */
    private static Position before(int lastValues, Playback run) {
        Operations operations = run.operations();
        return lastValues == 0
                ? run.end()
                : Position.after(operations.pushOf(operations.elements().size() - lastValues - 1));
    }

    /** Once a scenario is edited, a complaint is no longer about a line of the file it came from. */
    private static Scenario unlocated(Scenario scenario) {
        return scenario.withOrigin(Origin.NONE);
    }

    private static Position corresponding(Playback old, Position at, Playback next) {
        int done = at.operation();
        int pushed = old.operations().end(done);
        Operations operations = next.operations();
        if (done == 0 || pushed > operations.elements().size()) {
            return Position.START;
        }
        if (done == old.operations().count()) {
            return next.end();
        }
        boolean same = !old.operations().isPush(done) && done <= operations.count() && operations.end(done) == pushed;
        return Position.after(same ? done : operations.pushOf(pushed - 1));
    }
}
