package swlab.shell.ui.floats;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import swlab.engine.input.Numbers;
import swlab.engine.picture.Picture;
import swlab.engine.playback.floats.Addition;
import swlab.engine.playback.floats.BitPicture;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.Tabs;
import swlab.shell.ui.kit.TextBox;

/** Any addition or subtraction at full size, with every decimal digit. The operands and their width can be changed. */
final class BitSheet extends VBox {
    private static final Messages TEXT = Messages.of(BitSheet.class);

    private final TextField left = Controls.field("bit-a", TEXT.get("operand", "a"), "0.1");
    private final TextField right = Controls.field("bit-b", TEXT.get("operand", "b"), "0.2");
    private final Label equation = Controls.text("", "mono", "strong");
    private final Label explanation = Controls.text("", "reading");
    private final TextArea decimals = Controls.styled(new TextBox(), "mono");
    private final PictureView picture;
    private final Settings settings;
    private NumberType numbers;
    private boolean subtracts;

    BitSheet(Settings settings, Addition start) {
        this.settings = settings;
        numbers = start.numbers();
        subtracts = start.subtracts();
        getStyleClass().addAll("column", "bit-sheet");
        Controls.addStyles(this, BitSheet.class, "floats.css");
        picture = new PictureView(settings);
        picture.setId("bit-picture");
        picture.prefHeightProperty().bind(settings.textScale().multiply(160));
        picture.setMinHeight(USE_PREF_SIZE);
        equation.setId("bit-equation");
        explanation.setId("bit-explanation");
        decimals.setId("bit-decimals");
        decimals.setAccessibleText(TEXT.get("decimals"));
        decimals.setEditable(false);
        decimals.setWrapText(true);
        decimals.setPrefRowCount(6);
        left.setText(start.left().text());
        right.setText(start.right().text());
        for (TextField field : List.of(left, right)) {
            field.setPrefColumnCount(15);
            field.textProperty().addListener((property, old, now) -> update());
        }
        getChildren()
                .addAll(
                        Controls.flow(
                                Controls.row(new Label("a"), left),
                                signs(),
                                Controls.row(new Label("b"), right),
                                widths()),
                        equation,
                        picture,
                        explanation,
                        Controls.text(TEXT.get("decimals"), "strong"),
                        decimals);
        update();
    }

    /** The sheet asks for the height without giving a width, which would ignore that text wraps. */
    @Override
    protected double computePrefHeight(double width) {
        return super.computePrefHeight(width < 0 ? getPrefWidth() : width);
    }

    private Node signs() {
        Tabs<Boolean> signs = new Tabs<>(chosen -> {
            subtracts = chosen;
            update();
        });
        signs.add(false, "bit-plus", TEXT.get("plus"));
        signs.add(true, "bit-minus", TEXT.get("minus"));
        signs.mark(subtracts);
        return signs;
    }

    private Node widths() {
        Tabs<NumberType> widths = new Tabs<>(chosen -> {
            numbers = chosen;
            update();
        });
        widths.add(NumberType.DOUBLE, "bit-double", TEXT.get("double"));
        widths.add(NumberType.FLOAT, "bit-float", TEXT.get("float"));
        widths.mark(numbers);
        return widths;
    }

    private void update() {
        try {
            Addition addition = new Addition(read(left), read(right), subtracts);
            StringJoiner lines = new StringJoiner("\n");
            addition.decimals()
                    .forEach((name, digits) -> lines.add(
                            String.format(Locale.ROOT, "%-9s%s%s", name, digits.startsWith("-") ? "" : " ", digits)));
            show(addition.text(), (addition.explanation() + " " + addition.inUlps()).strip(), lines.toString());
            picture.setDrawing((width, height) -> BitPicture.draw(
                    addition, width, height, settings.textScale().get()));
        } catch (BadInput complaint) {
            show("", complaint.describe(), "");
            picture.setDrawing((width, height) -> Picture.EMPTY);
        }
    }

    private Value read(TextField field) {
        return Numbers.require((field.getText().isBlank() ? "0" : field.getText()).strip(), numbers);
    }

    private void show(String sum, String words, String digits) {
        equation.setText(sum);
        explanation.setText(words);
        explanation.pseudoClassStateChanged(PseudoClass.getPseudoClass("wrong"), sum.isEmpty());
        decimals.setText(digits);
        picture.setAccessibleText(sum + ". " + words);
    }
}
