package swlab.shell.ui.player;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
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
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Scenario;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.player.ChangeQueue.Change;
import swlab.shell.ui.player.ChangeQueue.Result;

/**
 * The scenario being worked on, with undo. A change takes effect only once the new scenario has run without complaint.
 * Changes made while another is running wait their turn.
 */
public final class Workspace {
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

    private final App app;
    private final Player player;
    private final ChangeQueue changes;
    private final Job comparing;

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
        this.changes = new ChangeQueue(app, player);
        this.comparing = new Job(app);
        player.playback().addListener((property, old, now) -> compare(now));
        compare(run);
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
        return changes.job();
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
        submit(new Change(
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
        submit(new Change(
                (run, at) -> Reruns.edited(run, at, edit),
                result -> {
                    remember();
                    show(result, true, file);
                },
                complaint -> app.complain(complaint, remedy.get().stream().toArray(App.Offer[]::new))));
    }

    /** Does a push or a pop here, and plays it. The rest of the script follows. */
    public void perform(Command command, Runnable onRefused) {
        changes.enqueue(() -> play((run, at) -> Reruns.inserted(run, at, command), onRefused));
    }

    /** Does a push or a pop here, in place of whatever came later. Further values follow a push, not yet run. */
    public void performQuietly(Command command, List<Token> further, Runnable onRefused) {
        changes.enqueue(() -> play((run, at) -> Reruns.branched(run, at, command, further), onRefused));
    }

    /** Pushes the stream's next value. The script changes only if it would have popped first. */
    public void pushNext(Runnable ifNone) {
        changes.enqueue(() -> {
            Operations operations = playback().operations();
            int done = player.position().operation();
            if (operations.end(done) == operations.elements().size()) {
                ifNone.run();
            } else if (operations.isPush(operations.rowEnd(operations.rowOf(done + 1)))) {
                player.glideTo(Position.after(operations.pushOf(operations.end(done))));
            } else {
                play(Reruns::withNextValueNow, () -> {});
            }
        });
    }

    /** The script changes only if a pop was not next in any case. */
    public void pop() {
        changes.enqueue(() -> {
            Operations operations = playback().operations();
            int next = player.position().operation() + 1;
            if (next <= operations.count() && !operations.isPush(next)) {
                player.glideTo(Position.after(next));
            } else {
                play((run, at) -> Reruns.inserted(run, at, new Command.Pop(1, 0)), () -> {});
            }
        });
    }

    private void play(BiFunction<Playback, Position, Result> rerun, Runnable onRefused) {
        player.pause();
        changes.start(new Change(
                rerun,
                result -> {
                    remember();
                    show(result, true, file);
                    player.glideTo(result.goal());
                },
                complaint -> {
                    onRefused.run();
                    app.complain(complaint);
                }));
    }

    /** Runs once the changes asked for so far have been made or refused. */
    public void afterwards(Runnable action) {
        changes.enqueue(action);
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
        changes.close();
        comparing.cancel();
        player.pause();
    }

    private void travel(History from, History to) {
        changes.enqueue(() -> {
            Draft draft = from.newest();
            if (draft != null) {
                changes.start(new Change(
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

    private void submit(Change change) {
        changes.enqueue(() -> changes.start(change));
    }

    private void remember() {
        past.add(draft());
        future.clear();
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
}
