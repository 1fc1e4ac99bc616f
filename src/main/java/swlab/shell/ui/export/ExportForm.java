package swlab.shell.ui.export;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import swlab.engine.picture.Palette;
import swlab.engine.playback.Playable;
import swlab.engine.playback.Playback;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.feature.export.ExportSettings;
import swlab.feature.export.Format;
import swlab.feature.export.OperationRange;
import swlab.feature.export.Size;
import swlab.feature.export.Variants;
import swlab.shell.ui.kit.Controls;

/** The options of one kind of export. It shows only those that the kind reads. */
final class ExportForm extends VBox {
    private static final Messages TEXT = Messages.of(ExportForm.class);
    private static final List<String> SIZES = List.of("960x540", "1024x768", "1280x720", "1920x1080", "3840x2160");

    private final ExportSettings start;

    /** The ending of the keys of texts that speak of operations; a run of a user's code has only steps. */
    private final String units;

    private final TextField first = Controls.field("export-from", TEXT.get("first"), "");
    private final TextField last = Controls.field("export-to", TEXT.get("last"), "");
    private final TextField variants = Controls.field("export-variants", TEXT.get("variants.count"), "");
    private final TextField seed = Controls.field("export-seed", TEXT.get("variants.seed"), "");
    private final ObjectProperty<Boolean> varied = new SimpleObjectProperty<>(false);
    private final ComboBox<String> size = new ComboBox<>(FXCollections.observableArrayList(SIZES));
    private final ObjectProperty<Format> format;
    private final ObjectProperty<Boolean> byLine;
    private final ObjectProperty<Palette> palette;
    private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);

    ExportForm(List<Format> formats, ExportSettings start, Playable<?> run) {
        int operations = run.end().done();
        this.start = start;
        this.units = run instanceof Playback ? "" : ".steps";
        this.format = new SimpleObjectProperty<>(formats.get(0));
        this.byLine = new SimpleObjectProperty<>(start.span().byLine());
        this.palette = new SimpleObjectProperty<>(start.palette());
        getStyleClass().addAll("column", "export-form");
        setRange(1, operations);
        size.getEditor().setText(start.size().text());
        Format.Content content = format().content();
        if (formats.size() > 1) {
            add("format", choices(format, formats, Format::title));
        }
        if (content != Format.Content.PICTURE && operations > 0) {
            add("operations" + units, range(operations));
        }
        if (content.hasSteps() && run instanceof Playback) {
            add("step", choices(byLine, List.of(false, true), line -> TEXT.get(line ? "byLine" : "byOperation")));
        }
        if (format() == Format.GIF || format() == Format.HTML) {
            add("speed", choices(speed, List.of(0.5, 1.0, 2.0), factor -> TEXT.get("speed." + Digits.of(factor))));
        }
        if (content == Format.Content.WORKSHEET) {
            add("variants", variantFields());
        }
        if (content.hasPictures()) {
            add("theme", choices(palette, List.of(Palette.values()), theme -> TEXT.get("theme." + theme.id())));
            size.setId("export-size");
            size.setEditable(true);
            size.setValue(start.size().text());
            size.setAccessibleText(TEXT.get("size"));
            size.getEditor().setAccessibleText(TEXT.get("size"));
            add("size", size);
        }
    }

    Format format() {
        return format.get();
    }

    /** Throws {@link BadInput} for a field that cannot be read. */
    ExportSettings settings() {
        OperationRange span = new OperationRange(number(first, "badNumber"), number(last, "badNumber"), byLine.get());
        return new ExportSettings(
                palette.get(),
                start.view(),
                Size.parse(size.getEditor().getText()),
                start.at(),
                span,
                start.lane(),
                speed.get());
    }

    /** Throws {@link BadInput} for a field that cannot be read. */
    Variants variants() {
        return varied.get() ? Variants.of(number(seed, "badVariants"), number(variants, "badVariants")) : Variants.NONE;
    }

    void onChange(Runnable action) {
        Stream.<ObservableValue<?>>of(
                        format,
                        byLine,
                        palette,
                        speed,
                        varied,
                        variants.textProperty(),
                        seed.textProperty(),
                        first.textProperty(),
                        last.textProperty(),
                        size.getEditor().textProperty())
                .forEach(value -> value.addListener((unused, before, now) -> action.run()));
    }

    private Node range(int operations) {
        int current = Math.max(1, start.at().operation());
        first.setAccessibleText(TEXT.get("first" + units));
        last.setAccessibleText(TEXT.get("last" + units));
        first.setPrefColumnCount(5);
        last.setPrefColumnCount(5);
        return Controls.column(
                Controls.row(
                        first,
                        new Label(TEXT.get("to")),
                        last,
                        Controls.text(TEXT.get("of", Messages.count(operations)), "muted")),
                Controls.flow(
                        Controls.button("export-all", TEXT.get("all"), () -> setRange(1, operations)),
                        Controls.button(
                                "export-current",
                                TEXT.get("current" + units, current),
                                () -> setRange(current, current))));
    }

    private Node variantFields() {
        variants.setText("4");
        seed.setText("1");
        variants.setPrefColumnCount(3);
        seed.setPrefColumnCount(4);
        Node numbers = Controls.row(variants, new Label(TEXT.get("variants.from")), seed);
        numbers.disableProperty().bind(varied.isEqualTo(false));
        return Controls.column(
                choices(varied, List.of(false, true), yes -> TEXT.get(yes ? "variants.shuffled" : "variants.none")),
                numbers);
    }

    private void setRange(int from, int to) {
        first.setText(Integer.toString(from));
        last.setText(Integer.toString(to));
    }

    private void add(String heading, Node control) {
        getChildren().add(option(heading, control));
    }

    static Node option(String heading, Node control) {
        return Controls.styled(new VBox(Controls.text(TEXT.get(heading), "strong"), control), "export-option");
    }

    static <T> Node choices(ObjectProperty<T> chosen, List<T> values, Function<T, String> name) {
        ToggleGroup group = new ToggleGroup();
        FlowPane buttons = Controls.flow();
        for (T value : values) {
            RadioButton button = new RadioButton(name.apply(value));
            button.setToggleGroup(group);
            button.setSelected(value.equals(chosen.get()));
            // Arrow keys select without an action event.
            button.selectedProperty().addListener((unused, before, selected) -> {
                if (selected) {
                    chosen.set(value);
                }
            });
            buttons.getChildren().add(button);
        }
        return buttons;
    }

    static int number(TextField field, String complaint) {
        String text = field.getText().strip();
        if (!text.matches("\\d{1,9}")) {
            throw new BadInput(TEXT.get(complaint));
        }
        return Integer.parseInt(text);
    }
}
