package swlab.shell.ui.present;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.ViewOptions;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.Messages;
import swlab.feature.code.picture.CodeFrame;
import swlab.feature.code.picture.CodeRun;
import swlab.feature.lesson.slides.Slide;
import swlab.feature.lesson.slides.SlideScene;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.kit.Talk;
import swlab.shell.ui.player.Landmarks;
import swlab.shell.ui.player.SharedChoices;
import swlab.shell.ui.player.Stepper;
import swlab.shell.ui.player.ViewKeys;
import swlab.shell.ui.player.Workspace;

/** Where a talk stands, and what each click does next. */
final class Presenter {
    private static final Messages TEXT = Messages.of(Presenter.class);

    private final App app;
    private final Talk talk;
    private final Workspace workspace;
    private final Detour detour;
    private final RoomAsking asking;

    /** On a slide without a run it stands still in an empty one. */
    private final SlideScene nothing = SlideScene.of(Playback.open(Scenario.EMPTY), ViewOptions.DEFAULT, false);

    private final Map<Integer, TalkBookmarks> bookmarks = new HashMap<>();
    private final ObjectProperty<Slide> slide = new SimpleObjectProperty<>();
    private final ObjectProperty<Stepper<?>> player = new SimpleObjectProperty<>();
    private final BooleanProperty blank = new SimpleBooleanProperty();
    private final StringProperty remark = new SimpleStringProperty("");
    private @Nullable Stepper<CodeFrame> programPlayer;
    private SlideScene scene = nothing;
    private int index;

    Presenter(App app, Talk talk) {
        this.app = app;
        this.talk = talk;
        workspace = new Workspace(app, Playback.open(Scenario.EMPTY));
        workspace.player().byLine().set(false);
        detour = new Detour(workspace);
        asking = new RoomAsking(workspace.player());
        SharedChoices.keepSpeed(app.settings(), workspace.player());
        asking.on().addListener((property, old, now) -> remark.set(TEXT.get(now ? "ask.on" : "ask.off")));
        show(talk.first(), talk.start());
        player.get().lane().set(scene.options().lane());
        player.flatMap(Stepper::frame).addListener((property, old, now) -> remark.set(""));
    }

    /** Whether the slide shows a program, which can neither ask the room nor take its values. */
    boolean showsProgram() {
        return scene.run() instanceof CodeRun;
    }

    /** The one for scenarios or the one for programs, as the slide needs. It changes before the slide does. */
    ReadOnlyObjectProperty<Stepper<?>> player() {
        return player;
    }

    /** The playground's keys for the view and for jumping, which a program has no use for. */
    List<Shortcut> playgroundKeys() {
        List<Shortcut> keys = new ArrayList<>(new ViewKeys(app.settings(), workspace.player()).shortcuts());
        new Landmarks(workspace, remark::set)
                .shortcuts()
                .forEach(key -> keys.add(new Shortcut(key.meaning(), key.keys(), () -> jump(key.action()))));
        return keys;
    }

    Talk talk() {
        return talk;
    }

    ReadOnlyObjectProperty<Slide> slide() {
        return slide;
    }

    ObservableValue<String> caption() {
        return player.flatMap(each -> each.equals(workspace.player()) ? asking.caption() : each.caption());
    }

    /** What a key has just done, until the picture next changes. */
    ReadOnlyStringProperty remark() {
        return remark;
    }

    BooleanProperty asksTheRoom() {
        return asking.on();
    }

    /** Whether the caption is a question to the room. */
    ObservableValue<Boolean> isAsking() {
        return asking.isOpen();
    }

    BooleanProperty blank() {
        return blank;
    }

    ObservableValue<Boolean> offScript() {
        return detour.underWay();
    }

    /** The clicker's forward button: does the one thing that is next. */
    void next() {
        next(player.get().byLine().get());
    }

    void next(boolean oneLine) {
        Stepper<?> stepper = player.get();
        remark.set("");
        if (blank.get()) {
            blank.set(false);
        } else if (!showsProgram() && asking.takesClick()) {
            return;
        } else if (!stepper.atEnd() && leaps(oneLine)) {
            stepper.walkTo(scene.stopAfter(stepper.position()));
        } else if (!stepper.atEnd()) {
            stepper.forward(oneLine);
        } else if (stepper.isGliding()) {
            // The room has yet to see where the last glide ends.
            stepper.pause();
        } else if (detour.leftScriptAt().isPresent()) {
            returnToScript();
        } else if (index + 1 < talk.slides().size()) {
            show(index + 1, Position.START);
        }
    }

    void previous() {
        previous(player.get().byLine().get());
    }

    void previous(boolean oneLine) {
        Stepper<?> stepper = player.get();
        if (blank.get()) {
            blank.set(false);
        } else if (asking.forget()) {
            return;
        } else if (!stepper.atStart() && leaps(oneLine)) {
            stepper.seek(scene.stopBefore(stepper.position()));
        } else if (!stepper.atStart()) {
            stepper.back(oneLine);
        } else if (index > 0) {
            show(index - 1, sceneOf(index - 1).to());
        }
    }

    /** Goes to the beginning of the slide so many numbers on, whatever is left of this one. */
    void skipSlides(int count) {
        int wanted = Math.max(1, slide.get().number() + count);
        talk.slides().stream()
                .filter(each -> each.number() == wanted)
                .findFirst()
                .ifPresent(first -> show(talk.slides().indexOf(first), Position.START));
    }

    void jump(Runnable move) {
        asking.forget();
        move.run();
    }

    boolean takesValues() {
        return slide.get().scene() != null && !showsProgram();
    }

    void take(String calledOut, Runnable onRefused) {
        if (scene.run() instanceof Playback script) {
            asking.askAboutCalledOutValue();
            detour.take(calledOut, script, () -> {
                asking.forget();
                onRefused.run();
            });
        }
    }

    void returnToScript() {
        detour.leftScriptAt().ifPresent(position -> show(index, position));
    }

    void toggleBookmark() {
        remark.set(marks().toggle(scriptPosition()));
    }

    void toBookmark() {
        marks().after(scriptPosition())
                .ifPresentOrElse(mark -> show(index, mark), () -> remark.set(TEXT.get("bookmark.none")));
    }

    void end() {
        Stepper<?> stepper = player.get();
        stepper.pause();
        workspace.close();
        ViewOptions view = stepper.options()
                .get()
                .withLarge(false)
                .withHideResult(false)
                .following(stepper.lane().get());
        talk.onLeave().accept(new Talk.Ending(index, scriptPosition(), marks().names(), view));
    }

    /** Whether a click goes to the scene's next stop. A question to the room is about one operation only. */
    private boolean leaps(boolean oneLine) {
        return !oneLine
                && !scene.stops().isEmpty()
                && detour.leftScriptAt().isEmpty()
                && (showsProgram() || !asking.on().get());
    }

    private Position scriptPosition() {
        return detour.leftScriptAt().orElse(player.get().position());
    }

    private TalkBookmarks marks() {
        return bookmarks.computeIfAbsent(index, unused -> TalkBookmarks.of(scene.run()));
    }

    private SlideScene sceneOf(int wanted) {
        return requireNonNullElse(talk.slides().get(wanted).scene(), nothing);
    }

    private void show(int wanted, Position position) {
        SlideScene before = scene;
        scene = sceneOf(wanted);
        index = wanted;
        detour.end();
        asking.forget();
        workspace.player().pause();
        Stepper<?> stepper = load(position);
        // What the lecturer has chosen to see stays for as long as the lesson asks for nothing else.
        if (!before.run().equals(scene.run()) || !before.options().equals(scene.options())) {
            stepper.options().set(scene.options().withLarge(true));
        }
        if (!before.run().equals(scene.run()) || before.byLine() != scene.byLine()) {
            stepper.byLine().set(scene.byLine());
        }
        player.set(stepper);
        slide.set(talk.slides().get(wanted));
    }

    private Stepper<?> load(Position position) {
        if (scene.run() instanceof CodeRun program) {
            if (programPlayer == null) {
                programPlayer = new Stepper<>(app, program);
                programPlayer.speed().bind(workspace.player().speed());
            }
            programPlayer.load(program, scene.from(), scene.to(), position);
            return programPlayer;
        }
        workspace.player().load((Playback) scene.run(), scene.from(), scene.to(), position);
        return workspace.player();
    }
}
