package swlab.shell.ui.formula;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.formula.Part;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.TextBox;

/** A box for each part of an aggregation, and a tick for each claim. */
final class FormulaForm extends GridPane {
    private static final Messages TEXT = Messages.of(FormulaForm.class);
    private static final PseudoClass DANGER = PseudoClass.getPseudoClass("danger");

    private final Map<Part, TextInputControl> boxes = new EnumMap<>(Part.class);
    private final Map<String, CheckBox> claims = new LinkedHashMap<>();
    private final Runnable onEdit;
    private boolean filling;

    /** The extra control stands beside the name. */
    FormulaForm(Runnable onEdit, Node extra) {
        this.onEdit = onEdit;
        getStyleClass().add("formula-form");
        for (Part part : List.of(Part.NAME, Part.EMPTY, Part.UNIT, Part.COMBINE, Part.FINALIZE, Part.INVERSE)) {
            TextInputControl box = part == Part.COMBINE ? severalLines() : new TextField();
            box.setId("formula-" + part.id());
            box.setPromptText(TEXT.get("prompt." + part.id()));
            box.textProperty().addListener((property, old, text) -> edited());
            boxes.put(part, box);
            Label name = Controls.styled(new Label(TEXT.get("part." + part.id())), "part-name");
            name.setLabelFor(box);
            VBox heading = new VBox(name);
            heading.setMinWidth(USE_PREF_SIZE);
            heading.setAlignment(Pos.CENTER_LEFT);
            if (part == Part.NAME) {
                addRow(0, heading, Controls.row(Controls.growing(box), extra));
            } else {
                String hint = TEXT.get("hint." + part.id());
                heading.getChildren().add(Controls.styled(new Label(hint), "hint"));
                box.setAccessibleHelp(hint);
                setHgrow(box, Priority.ALWAYS);
                addRow(getRowCount(), heading, Controls.styled(box, "formula"));
            }
        }
        for (String claim : List.of("commutative", "selective")) {
            CheckBox tick = new CheckBox(TEXT.get("claim." + claim));
            tick.setId("claim-" + claim);
            tick.selectedProperty().addListener((property, old, selected) -> edited());
            claims.put(claim, tick);
        }
        addRow(
                getRowCount(),
                Controls.styled(new Label(TEXT.get("part.claims")), "part-name"),
                Controls.flow(claims.values().toArray(Node[]::new)));
    }

    FormulaText text() {
        Map<Part, String> parts = new EnumMap<>(Part.class);
        boxes.forEach((part, box) -> parts.put(part, box.getText()));
        parts.put(
                Part.CLAIMS,
                claims.entrySet().stream()
                        .filter(claim -> claim.getValue().isSelected())
                        .map(Map.Entry::getKey)
                        .collect(Collectors.joining(" ")));
        return new FormulaText(parts);
    }

    void fill(FormulaText text) {
        filling = true;
        // Unlike setText, this can be undone in the box.
        boxes.forEach((part, box) -> box.replaceText(0, box.getLength(), text.get(part)));
        boxes.values().forEach(TextInputControl::home);
        claims.forEach((claim, tick) ->
                tick.setSelected(text.get(Part.CLAIMS).toLowerCase(Locale.ROOT).contains(claim)));
        filling = false;
        edited();
    }

    void blame(@Nullable Part faulty) {
        boxes.forEach((part, box) -> box.pseudoClassStateChanged(DANGER, part == faulty));
    }

    private void edited() {
        if (!filling) {
            onEdit.run();
        }
    }

    private TextArea severalLines() {
        TextArea area = new TextBox();
        area.setPrefRowCount(2);
        area.setPrefColumnCount(10);
        area.setMinHeight(USE_PREF_SIZE);
        area.setWrapText(true);
        return area;
    }
}
