package swlab.ui;

import java.util.BitSet;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.ButtonSkin;
import javafx.scene.control.skin.LabelSkin;
import javafx.scene.control.skin.MenuButtonSkin;
import javafx.scene.control.skin.ScrollBarSkin;
import javafx.scene.control.skin.ScrollPaneSkin;
import javafx.scene.control.skin.SplitPaneSkin;
import javafx.scene.control.skin.TextFieldSkin;
import javafx.scene.layout.Region;
import swlab.lane.ViewOptions;
import swlab.picture.Picture;
import swlab.playback.Frame;
import swlab.playback.Playback;
import swlab.playback.Position;
import swlab.playback.stage.Poster;
import swlab.ui.kit.Fonts;
import swlab.ui.playground.Examples;

/** Work that the first frame needs and that another core can do while the toolkit starts. */
final class Preparation {
    private Preparation() {}

    static void begin() {
        inBackground(() -> {
            link(Scene.class, Node.class, Region.class, Label.class, Button.class, MenuButton.class, TextField.class);
            drawOnce();
        });
    }

    /** Needs the toolkit. */
    static void carryOn() {
        inBackground(() -> {
            Fonts.load();
            link(
                    LabelSkin.class,
                    ButtonSkin.class,
                    MenuButtonSkin.class,
                    TextFieldSkin.class,
                    ScrollPaneSkin.class,
                    ScrollBarSkin.class,
                    SplitPaneSkin.class);
        });
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "swlab-preparation");
        thread.setDaemon(true);
        thread.start();
    }

    /** Asking for its methods loads and verifies a class and those it names, without running any of it. */
    private static void link(Class<?>... classes) {
        for (Class<?> each : classes) {
            Object unused = each.getDeclaredMethods();
        }
    }

    private static void drawOnce() {
        Playback playback = Playback.open(Examples.first());
        Frame frame = playback.frame(Position.START);
        Picture unused = Poster.draw(frame, ViewOptions.DEFAULT, frame.describe(), null, new BitSet(), 1280, 720);
        playback.tracks().get(0).pseudocode();
    }
}
