package swlab.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.css.Stylesheet;
import swlab.files.TextFile;

/**
 * Run by the build: writes AtlantaFX's Primer themes without the rules for controls and looks that the app does not have. Loading
 * and matching those would delay the first frame. To use one, take it off the list.
 */
public final class ThemeTrimmer {
    static final String LIGHT = "primer-light.bss";
    static final String DARK = "primer-dark.bss";

    /** Style classes. */
    static final Pattern UNUSED = Pattern.compile(String.join(
            "|",
            "accordion|alert|bb-code|breadcrumbs|calendar|caption-menu-item|choice-box|choice-dialog",
            "custom-color-dialog|custom-text-field|date-picker|date-picker-popup|dialog-pane|menu-bar|message",
            "modal-box|modal-pane|notification|pagination|password-field|popover|progress-indicator",
            "ring-progress-indicator|split-menu-button|tab-pane|text-input-dialog|tile|tile-base|titled-pane",
            "toggle-switch|tool-bar",
            "button-circle|button-outlined|elevated-\\d|font-icon|large|progress-slider|rounded",
            "(split-)?arrows-[a-z-]+|text-(muted|on-emphasis|subtle)",
            "(chart|color|html-editor|tree)(-[a-z-]+)?|default-color\\d|[a-z-]+-(chart|legend-symbol)"));

    private static final Pattern COMMENT = Pattern.compile("/\\*.*?\\*/", Pattern.DOTALL);
    private static final Pattern RULE = Pattern.compile("([^{}]+)(\\{[^{}]*})");
    private static final Pattern STYLE_CLASS = Pattern.compile("\\.([\\w-]+)");

    private ThemeTrimmer() {}

    /** Takes the folder to write to. */
    public static void main(String[] arguments) throws IOException {
        write(new PrimerLight().getUserAgentStylesheet(), Path.of(arguments[0], LIGHT));
        write(new PrimerDark().getUserAgentStylesheet(), Path.of(arguments[0], DARK));
    }

    /** For a style sheet without nested rules. */
    static String trim(String css) {
        StringBuilder kept = new StringBuilder();
        Matcher rule = RULE.matcher(COMMENT.matcher(css).replaceAll(""));
        while (rule.find()) {
            List<String> selectors = Stream.of(rule.group(1).split(","))
                    .map(String::strip)
                    .filter(ThemeTrimmer::isUsed)
                    .toList();
            if (!selectors.isEmpty()) {
                kept.append(String.join(", ", selectors)).append(rule.group(2)).append('\n');
            }
        }
        return kept.toString();
    }

    private static boolean isUsed(String selector) {
        return STYLE_CLASS
                .matcher(selector)
                .results()
                .noneMatch(name -> UNUSED.matcher(name.group(1)).matches());
    }

    private static void write(String resource, Path file) throws IOException {
        Path text = Files.writeString(Path.of(file + ".css"), trim(TextFile.resource(PrimerLight.class, resource)));
        Path draft = Path.of(file + ".tmp");
        Stylesheet.convertToBinary(text.toFile(), draft.toFile());
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        Files.delete(text);
    }
}
