package swlab.shell.ui.floats;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.Trait;
import swlab.engine.exact.Accuracy;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Algorithm;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.floats.Blame;
import swlab.engine.playback.floats.ErrorCurve;
import swlab.engine.playback.floats.Errors;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.JobBar;
import swlab.shell.ui.player.Player;

/** Whether the followed lane's latest result is right, and if it is wrong, which values are to blame. */
final class CauseView extends VBox {
    private static final Messages TEXT = Messages.of(CauseView.class);
    private static final int CULPRITS_LISTED = 4;
    private static final int BRIEF_MILLIS = 15;

    private record Question(Playback playback, Algorithm algorithm, int operation, boolean measured) {}

    private final Player player;
    private final ObservableValue<Optional<Errors>> errors;
    private final Job job;
    private final Label summary = Controls.text("", "muted");
    private final Label verdict = Controls.text("", "verdict");
    private final Label explanation = Controls.text("");
    private final VBox culprits = new VBox();
    private final HBox jumps;
    private @Nullable Question asked;

    CauseView(App app, Player player, ObservableValue<Optional<Errors>> errors) {
        this.player = player;
        this.errors = errors;
        this.job = new Job(app);
        getStyleClass().add("column");
        summary.setId("error-summary");
        verdict.setId("verdict");
        explanation.setId("blame");
        culprits.setId("culprits");
        jumps = Controls.row(jump("first", ErrorCurve::firstWrong), jump("worst", ErrorCurve::worstOperation));
        for (Label label : List.of(summary, verdict, explanation)) {
            Controls.showWhen(label, label.textProperty().isNotEmpty());
        }
        Controls.showWhen(culprits, Bindings.isNotEmpty(culprits.getChildren()));
        jumps.managedProperty().bind(jumps.visibleProperty());
        jumps.setMinWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        Controls.row(summary, Controls.spacer(), jumps),
                        verdict,
                        culprits,
                        explanation,
                        new JobBar(job));
        Controls.whileShown(this, this::update, player.frame(), player.lane(), errors);
        Controls.whenHidden(this, () -> {
            asked = null;
            job.cancel();
        });
    }

    private Button jump(String name, ToIntFunction<ErrorCurve> target) {
        Button button = Controls.button(
                "error-" + name,
                TEXT.get(name),
                () -> curve().ifPresent(curve -> player.seek(Position.after(target.applyAsInt(curve)))));
        return Controls.explained(button, TEXT.get(name + ".about"));
    }

    private Algorithm algorithm() {
        return player.frame().get().lanes().get(player.lane().get()).algorithm();
    }

    private Optional<Errors> current() {
        return errors.getValue()
                .filter(all -> all.playback().equals(player.frame().get().playback()));
    }

    private Optional<ErrorCurve> curve() {
        return current().flatMap(all -> all.curve(algorithm()));
    }

    private void update() {
        Frame frame = player.frame().get();
        summary.setText(current().map(all -> all.summary(algorithm())).orElse(""));
        jumps.setVisible(curve().filter(curve -> curve.firstWrong() > 0).isPresent());
        Question question =
                new Question(frame.playback(), algorithm(), frame.position().done(), curve().isPresent());
        if (!question.equals(asked)) {
            asked = question;
            ask(question);
        }
    }

    private void ask(Question question) {
        job.cancel();
        Playback playback = question.playback();
        String exact = TEXT.get(
                curve().filter(curve -> curve.verdict(question.operation()) == Accuracy.Verdict.RIGHT)
                                .isPresent()
                        ? "exact"
                        : "rounding",
                Messages.count(question.operation()));
        if (!playback.hasReference()) {
            say("", TEXT.get("noReference", playback.aggregation().title()), false);
        } else if (playback.aggregation().is(Trait.APPROXIMATE)) {
            say("", TEXT.get("estimate", playback.aggregation().title()), false);
        } else if (question.operation() == 0) {
            say("", TEXT.get("start"), false);
        } else if (curve().filter(curve -> !curve.isWrong(question.operation())).isPresent()) {
            say(exact, "", false);
        } else {
            say("", "", false);
            job.start(
                    TEXT.get("searching"),
                    progress -> Blame.find(playback, question.algorithm(), question.operation()),
                    found -> found.ifPresentOrElse(this::show, () -> say(exact, "", false)));
            job.awaitBriefly(BRIEF_MILLIS);
        }
    }

    private void show(Blame blame) {
        Accuracy actual = player.frame()
                .get()
                .playback()
                .judge(blame.operation(), blame.actual().result());
        String wrong = TEXT.get(
                Double.isFinite(actual.absolute()) ? "wrong.by" : "wrong",
                Messages.count(blame.operation()),
                AggregateFormatter.result(actual.result()),
                actual.trueText(),
                actual.distance());
        say(wrong, blame.explanation(), true);
        for (Element culprit : blame.culprits().stream().limit(CULPRITS_LISTED).toList()) {
            Position pushed = Position.after(blame.operations().pushOf(culprit.arrival()));
            Button value = Controls.styled(
                    Controls.button("culprit-" + culprit.arrival(), culprit.text(), () -> player.seek(pushed)), "mono");
            culprits.getChildren()
                    .add(Controls.row(
                            Controls.explained(value, TEXT.get("culprit.about")),
                            Controls.text(blame.whereabouts(culprit), "muted")));
        }
        if (blame.culprits().size() > CULPRITS_LISTED) {
            culprits.getChildren()
                    .add(Controls.text(
                            TEXT.get("more", Messages.count(blame.culprits().size() - CULPRITS_LISTED)), "muted"));
        }
    }

    private void say(String result, String reason, boolean wrong) {
        verdict.setText(result);
        verdict.pseudoClassStateChanged(PseudoClass.getPseudoClass("wrong"), wrong);
        explanation.setText(reason);
        culprits.getChildren().clear();
    }
}
