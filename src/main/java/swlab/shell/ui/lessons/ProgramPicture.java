package swlab.shell.ui.lessons;

import static java.util.Objects.requireNonNull;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.feature.code.Submission;
import swlab.feature.code.picture.CodeFrame;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.query.ProgramRun;
import swlab.shell.ui.code.CodeEditor;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.player.CaptionView;
import swlab.shell.ui.player.StageView;
import swlab.shell.ui.player.Stepper;

/** A program running beside a page, over its listing. While a question is open it does not go past the question. */
final class ProgramPicture extends VBox implements SidePane {
    private static final double LINE_EMS = 1.62;
    private static final double LISTING_SHARE = 0.28;

    private final ProgramRun program;
    private final Stepper<CodeFrame> stepper;
    private final CodeEditor listing;
    private final PictureBar bar;
    private final Label locked = Controls.text(Messages.of(ProgramPicture.class).get("locked"), "muted", "small");
    private Position limit = Position.START;

    ProgramPicture(App app, ShownPage page, ProgramRun program) {
        this.program = program;
        this.stepper = new Stepper<>(app, program.run());
        this.listing = new CodeEditor(app.settings());
        this.bar = new PictureBar(app.settings(), stepper);
        StageView stage = Controls.growing(new StageView(app.settings(), stepper));
        stage.setPrefSize(0, 0);
        locked.setId("locked");
        Submission code = program.run().submission();
        listing.load(code.source().stripTrailing(), code.language());
        listing.editable().set(false);
        listing.getStyleClass().add("program-listing");
        long lines = code.source().lines().count();
        listing.prefHeightProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> Math.min(
                                getHeight() * LISTING_SHARE,
                                lines * LINE_EMS * app.settings().em()),
                        heightProperty(),
                        app.settings().textScale()));
        stepper.frame().addListener((property, old, now) -> showStep());
        // The listing can scroll to its line only once it has a size.
        listing.heightProperty().addListener((property, old, now) -> Platform.runLater(this::showStep));
        getStyleClass().add("live-picture");
        getChildren()
                .addAll(
                        stage,
                        Controls.styled(
                                new VBox(new CaptionView(app.settings(), stepper.caption(), 1.1), locked),
                                "live-caption"),
                        bar);
        if (requireNonNull(page.page().page().setup()).showsCode()) {
            getChildren().add(2, listing);
        }
        follow(page, false);
    }

    @Override
    public Region view() {
        return this;
    }

    @Override
    public void follow(ShownPage page, boolean moving) {
        Attempt attempt = page.attempt();
        Position to =
                attempt != null && attempt.isFinished() ? attempt.question().answered() : program.now();
        limit = page.hidesAnswer() ? to : program.run().end();
        stepper.load(program.run(), Position.START, limit, moving ? stepper.position() : to);
        if (!stepper.position().equals(to)) {
            stepper.glideTo(to);
        }
        showStep();
    }

    @Override
    public void showMoment(ShownPage page, String moment) {
        stepper.glideTo(program.moment(moment));
    }

    @Override
    public List<Shortcut> shortcuts() {
        return bar.shortcuts();
    }

    @Override
    public void pause() {
        stepper.pause();
    }

    @Override
    public void close() {
        pause();
        listing.dispose();
    }

    private void showStep() {
        CodeFrame frame = stepper.frame().get();
        listing.light(frame.line());
        locked.setVisible(
                frame.position().equals(limit) && !limit.equals(program.run().end()));
    }
}
