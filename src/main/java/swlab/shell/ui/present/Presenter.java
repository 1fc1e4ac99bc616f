package swlab.shell.ui.present;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import swlab.engine.input.Token;
import swlab.engine.input.ValueList;
import swlab.engine.input.WindowSize;
import swlab.engine.lane.ViewOptions;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playable;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Command;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.kit.Talk;
import swlab.shell.ui.player.Landmarks;
import swlab.shell.ui.player.SharedChoices;
import swlab.shell.ui.player.Stepper;
import swlab.shell.ui.player.ViewKeys;
import swlab.shell.ui.player.Workspace;

/** Where a talk stands: its slide, its question to the room, its bookmarks, and any detour from the script. */
final class Presenter {
    private static final Messages TEXT = Messages.of(Presenter.class);

    /** Nobody would click a value through a larger window. */
    private static final int MOST_LENT = 16;

    private static final Pattern POP = Pattern.compile("(?i)pop(?:\\s*x\\s*([1-9]\\d{0,6}))?");

    /** The script's values that follow the room's, from an arrival on. */
    private record Loan(int from, List<Token> values) {}

    private final Talk talk;
    private final Workspace workspace;

    /** The workspace's own, unless the talk is of a recorded run. */
    private final Stepper<?> player;

    private final Map<Integer, NavigableMap<Integer, String>> bookmarks = new HashMap<>();
    private final ObjectProperty<Talk.Slide> slide = new SimpleObjectProperty<>();
    private final BooleanProperty asksTheRoom = new SimpleBooleanProperty();
    private final BooleanProperty hiding = new SimpleBooleanProperty();
    private final BooleanProperty blank = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<Position>> leftScriptAt = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty remark = new SimpleStringProperty("");
    private final StringBinding caption;
    private Loan loan = new Loan(0, List.of());
    private int index = -1;

    Presenter(App app, Talk talk) {
        this.talk = talk;
        workspace = new Workspace(app, Playback.open(Scenario.EMPTY));
        Playable<?> first = talk.slides().get(talk.first()).playback();
        player = first == null || first instanceof Playback ? workspace.player() : new Stepper<>(app, first);
        player.byLine().set(isRecording());
        SharedChoices.keepSpeed(app.settings(), player);
        hiding.addListener((property, old, now) ->
                player.options().set(player.options().get().withHideResult(now)));
        asksTheRoom.addListener((property, old, now) -> {
            hiding.set(false);
            remark.set(TEXT.get(now ? "ask.on" : "ask.off"));
        });
        player.frame().addListener((property, old, now) -> remark.set(""));
        caption = Bindings.createStringBinding(this::words, player.caption(), player.frame(), hiding);
        show(talk.first(), talk.start());
        player.lane().set(talk.options().lane());
    }

    /** A recorded run is the only slide of its talk, and cannot take values from the room. */
    boolean isRecording() {
        return !player.equals(workspace.player());
    }

    Stepper<?> player() {
        return player;
    }

    /** The playground's keys for the view and for jumping, which a recorded run has no use for. */
    List<Shortcut> playgroundKeys(Settings settings) {
        List<Shortcut> keys = new ArrayList<>(new ViewKeys(settings, workspace.player()).shortcuts());
        new Landmarks(workspace, remark::set)
                .shortcuts()
                .forEach(key -> keys.add(new Shortcut(key.meaning(), key.keys(), () -> jump(key.action()))));
        return keys;
    }

    ReadOnlyObjectProperty<Talk.Slide> slide() {
        return slide;
    }

    StringBinding caption() {
        return caption;
    }

    /** What a key has just done, until the picture next changes. */
    ReadOnlyStringProperty remark() {
        return remark;
    }

    /** Whether each new result stays hidden for one click. */
    BooleanProperty asksTheRoom() {
        return asksTheRoom;
    }

    BooleanProperty blank() {
        return blank;
    }

    ObservableValue<Boolean> offScript() {
        return leftScriptAt.map(Optional::isPresent);
    }

    /** The clicker's forward button: does the one thing that is next. */
    void next() {
        next(player.byLine().get());
    }

    void next(boolean oneLine) {
        if (blank.get()) {
            blank.set(false);
        } else if (isAsking()) {
            player.pause();
            hiding.set(false);
        } else if (!player.atEnd()) {
            hiding.set(asksTheRoom.get() && !isRecording());
            player.forward(oneLine);
            keepTheSecret();
        } else if (player.isGliding()) {
            // The room has yet to see where the last glide ends.
            player.pause();
        } else if (leftScriptAt.get().isPresent()) {
            returnToScript();
        } else if (index + 1 < talk.slides().size()) {
            show(index + 1, Position.START);
        }
    }

    void previous() {
        previous(player.byLine().get());
    }

    void previous(boolean oneLine) {
        hiding.set(false);
        if (blank.get()) {
            blank.set(false);
        } else if (!player.atStart()) {
            player.back(oneLine);
        } else if (index > 0) {
            show(index - 1, talk.slides().get(index - 1).to());
        }
    }

    void jump(Runnable move) {
        hiding.set(false);
        move.run();
    }

    /**
     * Pushes what the room called out, or pops if that was the word. The script itself does not change, but lends its next
     * values, so that the room sees its own leave the window again.
     */
    void take(String calledOut, Runnable onRefused) {
        Matcher pop = POP.matcher(calledOut.strip());
        Command command = pop.matches()
                ? new Command.Pop(pop.group(1) == null ? 1 : Integer.parseInt(pop.group(1)), 0)
                : new Command.Push(ValueList.typed(calledOut), 0);
        Optional<Position> before = leftScriptAt.get();
        Loan loanBefore = loan;
        loan = nextLoan(command instanceof Command.Push);
        leftScriptAt.set(before.or(() -> Optional.of(player.position())));
        hiding.set(asksTheRoom.get());
        workspace.performQuietly(command, loan.values(), () -> {
            loan = loanBefore;
            leftScriptAt.set(before);
            hiding.set(false);
            onRefused.run();
        });
    }

    void returnToScript() {
        leftScriptAt.get().ifPresent(position -> show(index, position));
    }

    void toggleBookmark() {
        int done = scriptPosition().operation();
        boolean added = marks().remove(done) == null;
        if (added) {
            marks().put(done, "");
        }
        remark.set(TEXT.get(added ? "bookmark.set" : "bookmark.removed", Messages.count(done)));
    }

    /** Goes round to the first bookmark after the last. */
    void toBookmark() {
        if (marks().isEmpty()) {
            remark.set(TEXT.get("bookmark.none"));
        } else {
            show(
                    index,
                    Position.after(requireNonNullElse(
                            marks().higherKey(scriptPosition().done()), marks().firstKey())));
        }
    }

    void end() {
        workspace.close();
        ViewOptions view = player.options()
                .get()
                .withLarge(false)
                .withHideResult(false)
                .following(player.lane().get());
        talk.onLeave().accept(new Talk.Ending(index, scriptPosition(), marks(), view));
    }

    /** A window's worth of the script's values that the room has not seen yet, if a push is to be followed. */
    private Loan nextLoan(boolean pushes) {
        Operations shown = workspace.playback().operations();
        int pushed = shown.end(player.position().operation());
        int from = leftScriptAt.get().isEmpty()
                ? pushed
                : loan.from()
                        + Math.max(0, loan.values().size() - (shown.elements().size() - pushed));

        if (!pushes
                || !(slide.get().playback() instanceof Playback script)
                || !(script.scenario().window() instanceof WindowSize.Count window)
                || window.values() > MOST_LENT) {
            return new Loan(from, List.of());
        }
        List<Element> values = script.operations().elements();
        return new Loan(
                from,
                values.subList(from, Math.min(values.size(), from + window.values())).stream()
                        .map(element -> Token.of(element.value()))
                        .toList());
    }

    private Position scriptPosition() {
        return leftScriptAt.get().orElse(player.position());
    }

    private NavigableMap<Integer, String> marks() {
        return bookmarks.computeIfAbsent(
                index,
                unused -> new TreeMap<>(
                        slide.get().playback() instanceof Playback run
                                ? run.scenario().bookmarks()
                                : Map.of()));
    }

    private void show(int wanted, Position position) {
        Talk.Slide next = talk.slides().get(wanted);
        // Within a slide, what the lecturer has chosen to see stays.
        if (wanted != index) {
            player.options()
                    .set(requireNonNullElse(next.options(), talk.options()).withLarge(true));
        }
        index = wanted;
        workspace.job().cancel();
        hiding.set(false);
        leftScriptAt.set(Optional.empty());
        if (next.playback() instanceof Playback run) {
            workspace.player().load(run, next.from(), next.to(), position);
        } else if (next.playback() == null) {
            workspace.player().load(Playback.open(Scenario.EMPTY), Position.START);
        } else {
            player.seek(position);
        }
        slide.set(next);
    }

    private boolean isAsking() {
        return hiding.get() && (player.position().step() == 0 || player.atEnd());
    }

    /** One lane may finish its eval before another, and its caption would tell the result. */
    private void keepTheSecret() {
        Position position = player.position();
        if (hiding.get()
                && position.step() > 0
                && workspace.player().frame().get().lanes().stream().anyMatch(LaneFrame::done)) {
            player.seek(Position.after(position.operation()));
        }
    }

    private String words() {
        int number = player.position().operation();
        Operations operations = workspace.player().frame().get().playback().operations();
        if (!isAsking() || number == 0) {
            return player.caption().get();
        }
        return operations.isPush(number)
                ? TEXT.get("question.push", operations.element(number).text())
                : TEXT.get("question.pop");
    }
}
