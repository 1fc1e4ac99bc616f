package swlab.shell.ui.formula;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import swlab.engine.formula.Finding;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.formula.Law;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;

/** One row per law: its equation, what the search found, and a way to see a counterexample. */
final class LawList extends GridPane {
    private static final Messages TEXT = Messages.of(LawList.class);

    private record Row(Label verdict, Button show) {}

    private final Map<Law, Row> rows = new EnumMap<>(Law.class);

    LawList() {
        getStyleClass().add("laws");
        for (Law law : Law.values()) {
            Label name = Controls.styled(new Label(law.title()), "law-name");
            Label equation = Controls.styled(new Label(law.equation()), "equation");
            VBox heading = new VBox(name, equation);
            heading.setMinWidth(USE_PREF_SIZE);
            Label verdict = Controls.text("");
            verdict.setId("law-" + law.id());
            setHgrow(verdict, Priority.ALWAYS);
            Button show = Controls.styled(Controls.button("show-" + law.id(), TEXT.get("show"), () -> {}), "small");
            show.setAccessibleText(TEXT.get("show.law", law.title()));
            addRow(getRowCount(), heading, verdict, show);
            rows.put(law, new Row(verdict, show));
        }
    }

    /** Shows the same text for every law while there are no findings. */
    void waiting(String why) {
        rows.values().forEach(row -> set(row, why, "quiet", false));
    }

    void show(FormulaAggregation op, List<Finding> findings, Consumer<Finding> onShow) {
        set(requireNonNull(rows.get(Law.INVERSE)), TEXT.get("noInverse"), "quiet", false);
        for (Finding finding : findings) {
            Row row = requireNonNull(rows.get(finding.law()));
            row.show().setOnAction(event -> onShow.accept(finding));
            boolean expected = finding.law().isExpectedOf(op);
            String evidence = finding.evidence();
            switch (finding.verdict()) {
                case NO_COUNTEREXAMPLE ->
                    set(
                            row,
                            TEXT.get(expected ? "held" : "held.unclaimed", Messages.count(finding.tries())),
                            "held",
                            false);
                case ROUNDING ->
                    set(row, TEXT.get("rounding", Messages.count(finding.tries()), evidence), "muted", true);
                case OVERFLOW ->
                    set(row, TEXT.get("overflow", Messages.count(finding.tries()), evidence), "rounding", true);
                case BROKEN ->
                    set(
                            row,
                            TEXT.get(expected ? "broken" : "broken.unclaimed", evidence),
                            expected ? "broken" : "quiet",
                            true);
            }
        }
    }

    private static void set(Row row, String text, String style, boolean hasExample) {
        row.verdict().setText(text);
        row.verdict().getStyleClass().setAll("label", style);
        row.show().setVisible(hasExample);
    }
}
