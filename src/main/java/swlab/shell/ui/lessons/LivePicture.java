package swlab.shell.ui.lessons;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Look;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Role;
import swlab.engine.picture.Shape;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.Messages;
import swlab.feature.lesson.Setup;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.Feedback;
import swlab.feature.lesson.exercise.Spots;
import swlab.feature.lesson.query.PageRun;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.player.CaptionView;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.StageView;

/** A page's run, with its caption and controls. While a question is open it does not go past the question. */
final class LivePicture extends VBox implements SidePane {
    private static final Messages TEXT = Messages.of(LivePicture.class);

    private final App app;
    private final Player player;
    private final StageView stage;
    private final PictureBar bar;
    private final Runnable onPeek;
    private final Label locked = Controls.text(TEXT.get("locked"), "muted", "small");
    private @Nullable ShownPage page;
    private Set<String> marked = Set.of();
    private Position limit = Position.START;
    private Consumer<String> onSpot = key -> {};

    /** The listener hears that the open attempt has given up its credit. */
    LivePicture(App app, Runnable onPeek) {
        this.onPeek = onPeek;
        this.app = app;
        this.player = new Player(app, Playback.open(Scenario.EMPTY));
        this.stage = Controls.growing(new StageView(app.settings(), player));
        stage.setPrefSize(0, 0);
        stage.decorate(this::withMarks);
        stage.onSpotClicked(spot -> onSpot.accept(spot.key()));
        locked.setId("locked");
        player.frame().addListener((property, old, now) -> showLock());
        getStyleClass().add("live-picture");
        VBox captioned = new VBox(
                stage,
                Controls.styled(new VBox(new CaptionView(app.settings(), caption(), 1.1), locked), "live-caption"));
        captioned.setAlignment(Pos.CENTER);
        // A stage that is too tall pulls the stream, the lane and the result apart.
        stage.maxHeightProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> getWidth()
                                * (0.5 + 0.25 * player.playback().get().runs().size())
                                * app.settings().textScale().get(),
                        widthProperty(),
                        player.playback(),
                        app.settings().textScale()));
        this.bar = new PictureBar(app.settings(), player).forScenario(this::tryIt);
        getChildren().addAll(Controls.growing(captioned), bar);
    }

    @Override
    public Region view() {
        return this;
    }

    @Override
    public List<Shortcut> shortcuts() {
        List<Shortcut> keys = new ArrayList<>(bar.shortcuts());
        keys.add(Shortcut.of(TEXT.get("try"), this::tryIt, "F3"));
        return keys;
    }

    @Override
    public void pause() {
        player.pause();
    }

    @Override
    public void showMoment(ShownPage shown, String moment) {
        PageRun run = requireNonNull(shown.page().run());
        if (!player.playback().get().equals(run.playback())) {
            show(
                    run.playback(),
                    shown.hidesAnswer()
                            ? requireNonNull(shown.attempt()).question().shown()
                            : run.playback().end(),
                    run.now(),
                    run.now());
        }
        player.glideTo(run.moment(moment));
    }

    /** Shows a new page at the moment that its exercise has reached. */
    void open(ShownPage sitting) {
        PageRun run = sitting.page().run();
        Setup setup = sitting.page().page().setup();
        page = sitting;
        marked = Set.of();
        onSpot = key -> {};
        player.pause();
        if (run != null && setup != null) {
            player.byLine().set(setup.view().contains("lines") || run.now().step() > 0);
            follow(sitting, false);
        }
    }

    @Override
    public void follow(ShownPage sitting, boolean moving) {
        PageRun run = sitting.page().run();
        Setup setup = sitting.page().page().setup();
        if (run == null || setup == null) {
            return;
        }
        Attempt attempt = sitting.attempt();
        Feedback last = attempt == null ? null : attempt.last();
        player.options().set(setup.options(ViewOptions.DEFAULT, attempt != null && attempt.isFinished()));
        PageRun evidence = last == null ? null : last.evidence();
        if (evidence != null && !evidence.playback().equals(run.playback())) {
            show(evidence.playback(), evidence.playback().end(), evidence.now(), evidence.now());
            return;
        }
        Position end = run.playback().end();
        Position to = run.now();
        if (attempt != null && attempt.isFinished()) {
            to = attempt.question().answered();
        } else if (attempt != null) {
            to = attempt.question().shown();
            end = attempt.question().locksPicture() ? to : end;
        }
        boolean glides = moving && player.playback().get().equals(run.playback());
        show(run.playback(), end, glides ? player.position() : to, to);
    }

    @Override
    public void play(PageRun other) {
        marked = Set.of();
        player.options().set(ViewOptions.DEFAULT);
        show(other.playback(), other.playback().end(), other.now(), other.now());
        player.togglePlay();
    }

    @Override
    public void mark(Set<String> arrivals) {
        marked = Set.copyOf(arrivals);
        stage.redraw();
    }

    @Override
    public void onSpot(Consumer<String> handler) {
        onSpot = handler;
    }

    /** The playground runs on past the question, so going there first costs the credit. */
    private void tryIt() {
        player.pause();
        ShownPage shown = page;
        Attempt attempt = shown == null ? null : shown.attempt();
        if (shown == null
                || attempt == null
                || !(shown.hidesAnswer() || player.options().get().hideResult())
                || attempt.peeked()
                || !player.playback()
                        .get()
                        .equals(requireNonNull(shown.page().run()).playback())) {
            openInPlayground();
            return;
        }
        app.tell(TEXT.get("try.spoils"), new App.Offer(TEXT.get("try.anyway"), () -> {
            if (shown.equals(page)) {
                attempt.peek();
                onPeek.run();
                openInPlayground();
            }
        }));
    }

    @Override
    public void close() {
        pause();
        page = null;
    }

    private void openInPlayground() {
        app.openInPlayground(player.playback().get().scenario(), player.position());
    }

    private void show(Playback playback, Position end, Position from, Position to) {
        limit = end;
        player.load(playback, Position.START, end, from);
        if (!from.equals(to)) {
            player.glideTo(to);
        }
        showLock();
    }

    /** The line that finishes an eval would tell a result that the picture hides. */
    private StringBinding caption() {
        return Bindings.createStringBinding(
                () -> {
                    boolean tells = player.options().get().hideResult()
                            && player.byLine().get()
                            && player.frame().get().lanes().stream().anyMatch(LaneFrame::done);
                    return tells ? TEXT.get("hidden") : player.caption().get();
                },
                player.caption(),
                player.options(),
                player.byLine(),
                player.frame());
    }

    private void showLock() {
        Frame frame = player.frame().get();
        locked.setVisible(
                frame.position().equals(limit) && !limit.equals(frame.playback().end()));
    }

    private Picture withMarks(Picture picture) {
        List<Shape> shapes = new ArrayList<>(picture.shapes());
        picture.spots().stream()
                .filter(spot ->
                        Spots.arrival(spot.key()).filter(marked::contains).isPresent())
                .forEach(spot -> shapes.add(
                        new Shape.Box("mark:" + spot.key(), spot.bounds().inset(-2, -2), Role.MIDDLE, Look.FRAME)));
        return picture.withShapes(shapes);
    }
}
