package swlab.shell.ui.data;

import static java.util.Objects.requireNonNull;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.ReadingQuestion;
import swlab.shell.ui.kit.Controls;

/** Stands in for the chart when reading stopped: a question with its answers, or what is wrong and where. */
final class ProblemView extends VBox {
    private static final Messages TEXT = Messages.of(ProblemView.class);
    private static final int MOST_ANSWERS = 60;

    private final DataModel model;

    ProblemView(DataModel model) {
        this.model = model;
        setId("data-problem");
        getStyleClass().addAll("column", "data-problem");
        model.outcome.addListener((unused, old, next) -> show(requireNonNull(next)));
    }

    private void show(DataModel.Outcome outcome) {
        ReadingQuestion question = outcome.reading().question();
        BadInput complaint = outcome.complaint();
        getChildren().clear();
        if (question != null) {
            boolean oneSetting = question.answers().stream().allMatch(answer -> answer.setting() == question.setting());
            explain(
                    oneSetting ? TEXT.get("question", question.setting().title()) : TEXT.get("question.mixed"),
                    question.line(),
                    question.reason());
            FlowPane ways = Controls.flow(question.answers().stream()
                    .limit(MOST_ANSWERS)
                    .map(this::answer)
                    .toArray(Node[]::new));
            addWaysOut(ways, outcome, false);
        } else if (complaint != null) {
            explain(TEXT.get("stopped", outcome.request().name()), complaint.line(), complaint.reason());
            addWaysOut(
                    Controls.flow(),
                    outcome,
                    outcome.request().rolling().isTimed()
                            && !outcome.reading().columns().isEmpty());
        }
    }

    /** The user may also mend the file in another program, or do without the times. */
    private void addWaysOut(FlowPane ways, DataModel.Outcome outcome, boolean countRows) {
        if (countRows) {
            ways.getChildren()
                    .add(Controls.button(
                            "data-count-rows", TEXT.get("countRows"), () -> model.change(Request::byCount)));
        }
        if (outcome.request().source().file() != null) {
            ways.getChildren()
                    .add(Controls.styled(Controls.button("data-again", TEXT.get("reload"), model::reload), "flat"));
        }
        getChildren().add(ways);
    }

    private void explain(String title, long line, String reason) {
        getChildren()
                .addAll(
                        Controls.text(title, "heading"),
                        Controls.text(line > 0 ? TEXT.get("atLine", line, reason) : reason));
    }

    private Button answer(ReadingQuestion.Answer answer) {
        return Controls.button(
                "data-answer",
                answer.label(),
                () -> model.change(
                        request -> request.withOptions(request.options().answer(answer.setting(), answer.value()))));
    }
}
