package swlab.shell.ui;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Spinner;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Role;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.PictureView;
import swlab.shell.ui.kit.Screen;

@Tag("window")
class AccessibilityTest {
    private static final double AA_TEXT = 4.5;

    @TempDir
    Path home;

    @ParameterizedTest
    @EnumSource(Palette.class)
    void everyInkIsReadableOnEveryGroundItIsDrawnOn(Palette palette) {
        for (Role role : EnumSet.complementOf(EnumSet.of(Role.RULE))) {
            assertThat(contrast(palette.ink(role), palette.tint(role)))
                    .as("%s on its tint", role)
                    .isGreaterThanOrEqualTo(AA_TEXT);
            if (role != Role.COIN) {
                assertThat(contrast(palette.ink(role), palette.paper()))
                        .as("%s on paper", role)
                        .isGreaterThanOrEqualTo(AA_TEXT);
                assertThat(contrast(palette.ink(Role.PLAIN), palette.tint(role)))
                        .as("plain on %s", role)
                        .isGreaterThanOrEqualTo(AA_TEXT);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"LIGHT,false", "DARK,false", "CONTRAST,false", "LIGHT,true", "DARK,true", "CONTRAST,true"})
    void everyTextInEveryControlIsReadableOnWhatLiesBehindIt(Palette palette, boolean focused) {
        try (Driver app = Driver.open(home)) {
            app.run(() -> app.shell().settings().palette().set(palette));
            Tour.take(app, stop -> {
                app.run(() -> {
                    Tour.live(app.scene().getRoot())
                            .filter(ButtonBase.class::isInstance)
                            .forEach(button ->
                                    button.pseudoClassStateChanged(PseudoClass.getPseudoClass("focused"), focused));
                    app.scene().getRoot().applyCss();
                });
                List<Text> texts = app.get(() -> Tour.live(app.scene().getRoot())
                        .filter(node -> node instanceof Text text
                                && text.getFill() instanceof Color fill
                                && fill.getOpacity() > 0
                                && !text.getText().isBlank())
                        .map(Text.class::cast)
                        .toList());
                assertThat(texts).as(stop).isNotEmpty();
                assertThat(app.get(() -> texts.stream()
                                .filter(text -> contrast(rgb((Color) text.getFill()), rgb(ground(text))) < AA_TEXT)
                                .map(text -> text.getText() + " " + text.getFill() + " on " + ground(text))
                                .toList()))
                        .as(stop)
                        .isEmpty();
            });
        }
    }

    @Test
    void inGermanAtDoubleSizeEveryControlHasWordsAndNoneLeavesTheWindow() {
        try (Driver app = Driver.open(home, 1280, 800)) {
            app.run(() -> {
                app.shell().settings().textScale().set(2);
                app.shell().settings().language().set(Locale.GERMAN);
            });
            assertThat(app.text("#tab-lessons")).isEqualTo("Lektionen");
            Tour.take(
                    app,
                    stop -> assertThat(app.get(() -> Tour.live(app.scene().getRoot())
                                    .filter(node -> isOperable(node) && (isMute(node) || isOutside(node)))
                                    .map(node -> node + (isMute(node) ? " has no words" : " is outside"))
                                    .toList()))
                            .as(stop)
                            .isEmpty());
            assertThat(app.restart().text("#tab-lessons")).isEqualTo("Lektionen");
        }
    }

    @Test
    void screensBuiltForAnotherLanguageAreLetGo() {
        try (Driver app = Driver.open(home)) {
            List<WeakReference<Screen>> old = new ArrayList<>();
            Tour.take(
                    app,
                    stop -> old.add(
                            app.get(() -> new WeakReference<>(app.shell().screen()))));
            app.keys(KeyCode.ESCAPE).run(() -> app.shell().settings().language().set(Locale.GERMAN));
            app.keys(KeyCode.TAB).click("#tab-lessons").click("#tab-playground");
            assertThat(old).isNotEmpty();
            app.until(() -> {
                System.gc();
                return old.stream().allMatch(screen -> screen.get() == null);
            });
            app.run(() -> app.shell().settings().language().set(Locale.ENGLISH));
        }
    }

    @Test
    void tabReachesEveryControlOfThePlayground() {
        try (Driver app = Driver.open(home)) {
            Set<Node> controls = app.get(() -> Tour.live(app.scene().getRoot())
                    .filter(node -> isOperable(node)
                            && !(node instanceof ToggleButton toggle && toggle.getToggleGroup() != null))
                    .collect(Collectors.toSet()));
            Set<Node> reached = new HashSet<>();
            for (int i = 0; i < controls.size() + 6; i++) {
                reached.add(app.keys(KeyCode.TAB).get(() -> app.scene().getFocusOwner()));
            }
            assertThat(reached).hasSizeGreaterThan(20).containsAll(controls);
        }
    }

    @Test
    void aFaultShowsAReportToCopyAndKeepsTheWork() {
        try (Driver app = Driver.open(home)) {
            app.scenario("push 4 5 6")
                    .run(() -> app.shell().fault(new IllegalStateException("a loose screw")))
                    .click("#fault-copy");
            assertThat(app.get(Controls::pasted)).contains("a loose screw", "java.version", "at swlab.");
            app.keys(KeyCode.ESCAPE).keys(KeyCode.END);
            assertThat(app.text("#stage")).contains("The window holds 4, 5, 6.");
        }
    }

    private static boolean isOperable(Node node) {
        return node instanceof ButtonBase
                || node instanceof TextInputControl
                || node instanceof ComboBoxBase<?>
                || (node instanceof PictureView view && view.isFocusTraversable());
    }

    private static boolean isMute(Node node) {
        boolean editorOfAnother = node.getParent() instanceof ComboBoxBase<?> || node.getParent() instanceof Spinner<?>;
        return !editorOfAnother
                && requireNonNullElse(node.getAccessibleText(), "").isBlank()
                && node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) == null
                && !(node instanceof Labeled labeled
                        && !requireNonNullElse(labeled.getText(), "").isBlank());
    }

    private static boolean isOutside(Node node) {
        Bounds place = node.localToScene(node.getLayoutBounds());
        boolean scrolls = Stream.iterate(node, Objects::nonNull, Node::getParent)
                .anyMatch(each ->
                        each instanceof ScrollPane || each instanceof TableView<?> || each instanceof ListView<?>);
        return !scrolls
                && (place.getMaxX() > node.getScene().getWidth() + 1
                        || place.getMaxY() > node.getScene().getHeight() + 1);
    }

    /** The nearest opaque fill behind a node. */
    private static Color ground(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .flatMap(each -> each instanceof Region region && region.getBackground() != null
                        ? region.getBackground().getFills().stream().reduce((lower, upper) -> upper).stream()
                        : Stream.empty())
                .flatMap(fill -> fill.getFill() instanceof Color colour && colour.isOpaque()
                        ? Stream.of(colour)
                        : Stream.empty())
                .findFirst()
                .orElse((Color) node.getScene().getFill());
    }

    private static int rgb(Color colour) {
        return Integer.parseInt(colour.toString().substring(2, 8), 16);
    }

    private static double contrast(int a, int b) {
        return (Math.max(luminance(a), luminance(b)) + 0.05) / (Math.min(luminance(a), luminance(b)) + 0.05);
    }

    /** As WCAG 2 defines it. */
    private static double luminance(int rgb) {
        double[] weights = {0.0722, 0.7152, 0.2126};
        return IntStream.range(0, 3)
                .mapToDouble(channel -> {
                    double level = (rgb >> (8 * channel) & 0xFF) / 255.0;
                    return weights[channel]
                            * (level <= 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4));
                })
                .sum();
    }
}
