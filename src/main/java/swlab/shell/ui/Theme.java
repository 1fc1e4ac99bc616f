package swlab.shell.ui;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Role;
import swlab.shell.ui.kit.Fonts;
import swlab.shell.ui.kit.Settings;

/** Styles a scene. The controls take their colours from the pictures' palette, so one contrast test covers both. */
final class Theme {
    private Theme() {}

    static void follow(Scene scene, Settings settings) {
        Fonts.load();
        apply(scene, settings);
        settings.palette().addListener((property, old, now) -> apply(scene, settings));
        settings.textScale().addListener((property, old, now) -> apply(scene, settings));
    }

    /** Call it before making any control, or JavaFX first loads its own theme, for nothing. */
    static void chooseBase(Palette palette) {
        String base = (palette == Palette.LIGHT ? new PrimerLight() : new PrimerDark()).getUserAgentStylesheetBSS();
        if (!base.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(base);
        }
    }

    private static void apply(Scene scene, Settings settings) {
        Palette palette = settings.palette().get();
        chooseBase(palette);
        String variables = Base64.getEncoder()
                .encodeToString(variables(palette, settings.em()).getBytes(StandardCharsets.UTF_8));
        scene.getStylesheets()
                .setAll(
                        requireNonNull(Theme.class.getResource("swlab.css")).toExternalForm(),
                        "data:text/css;base64," + variables);
        scene.setFill(Color.web(Palette.hex(palette.paper())));
    }

    private static String variables(Palette palette, double em) {
        Map<String, Integer> colours = new LinkedHashMap<>();
        colours.put("bg-default", palette.paper());
        colours.put("bg-subtle", palette.tint(Role.PLAIN));
        colours.put("bg-overlay", palette == Palette.DARK ? palette.tint(Role.PLAIN) : palette.paper());
        colours.put("fg-default", palette.ink(Role.PLAIN));
        colours.put("fg-muted", palette.ink(Role.MUTED));
        colours.put("fg-subtle", palette.ink(Role.MUTED));
        colours.put("fg-emphasis", palette.paper());
        colours.put("border-default", palette.ink(palette == Palette.CONTRAST ? Role.MUTED : Role.RULE));
        colours.put("border-muted", palette.ink(Role.RULE));
        Map.of("accent", Role.OLDER, "success", Role.ANSWER, "warning", Role.NEWER, "danger", Role.WRONG)
                .forEach((name, role) -> {
                    colours.put(name + "-fg", palette.ink(role));
                    colours.put(name + "-emphasis", palette.ink(role));
                    colours.put(name + "-subtle", palette.tint(role));
                });
        StringJoiner css = new StringJoiner(";", ".root {", ";}").add("-fx-font-size: " + em + "px");
        colours.forEach((name, colour) -> css.add("-color-" + name + ": " + Palette.hex(colour)));
        // Icons misread a size in ems.
        return css + " .ikonli-font-icon { -fx-icon-size: " + Math.round(em * 1.2) + "px; }";
    }
}
