package swlab.shell.ui.data;

import static java.util.Objects.requireNonNull;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.Column;
import swlab.feature.csv.ReadingQuestion;
import swlab.feature.csv.Setting;
import swlab.feature.data.Reading;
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
            explain(TEXT.get("question", question.setting().title()), question.line(), question.reason());
            getChildren()
                    .add(Controls.flow(question.choices().stream()
                            .limit(MOST_ANSWERS)
                            .map(choice -> answer(question.setting(), choice, outcome.reading()))
                            .toArray(Node[]::new)));
        } else if (complaint != null) {
            explain(TEXT.get("stopped", outcome.request().name()), complaint.line(), complaint.reason());
            FlowPane ways = Controls.flow();
            if (outcome.request().rolling().isTimed()
                    && !outcome.reading().columns().isEmpty()) {
                ways.getChildren()
                        .add(Controls.button(
                                "data-count-rows", TEXT.get("countRows"), () -> model.change(Request::byCount)));
            }
            if (outcome.request().source().file() != null) {
                ways.getChildren().add(Controls.button("data-again", TEXT.get("reload"), model::reload));
            }
            getChildren().add(ways);
        }
    }

    private void explain(String title, long line, String reason) {
        getChildren()
                .addAll(
                        Controls.text(title, "heading"),
                        Controls.text(line > 0 ? TEXT.get("atLine", line, reason) : reason));
    }

    private Button answer(Setting setting, String choice, Reading reading) {
        String label = switch (setting) {
            case MISSING -> TEXT.get("treatAsMissing", BadInput.quote(choice));
            case VALUE, TIME, CHECK ->
                reading.columns().stream()
                        .filter(column -> column.answer().equals(choice))
                        .map(Column::title)
                        .findFirst()
                        .orElse(choice);
            default -> setting.describe(choice);
        };
        return Controls.button(
                "data-answer",
                label,
                () -> model.change(
                        request -> request.withOptions(request.options().answer(setting, choice))));
    }
}
