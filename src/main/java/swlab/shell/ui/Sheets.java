package swlab.shell.ui;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Scroller;

/** Dialogs inside the window, one above another. What lies under the top one is disabled. */
final class Sheets extends StackPane {
    private record Focus(Node owner, boolean ringed) {}

    private final Node behind;
    private final Map<Node, Focus> focusedBefore = new HashMap<>();

    Sheets(Node behind) {
        this.behind = behind;
        setVisible(false);
    }

    Runnable show(String title, Region content) {
        StackPane scrim = Controls.styled(new StackPane(), "scrim");
        Runnable close = () -> close(scrim);
        Button cross = Controls.styled(
                Controls.iconButton(
                        "sheet-close", Feather.X, Messages.of(Sheets.class).get("close"), close),
                "flat");
        ScrollPane body = Controls.growing(fitted(content));
        VBox sheet = Controls.styled(
                Controls.column(Controls.row(Controls.text(title, "heading"), Controls.spacer(), cross), body),
                "sheet");
        sheet.setId("sheet");
        sheet.setAccessibleRole(AccessibleRole.DIALOG);
        sheet.setAccessibleText(title);
        sheet.setMinSize(0, 0);
        sheet.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        scrim.getChildren().add(sheet);
        Node owner = getScene().getFocusOwner();
        boolean byKeyboard = owner != null && owner.isFocusVisible();
        if (owner != null) {
            focusedBefore.put(scrim, new Focus(owner, byKeyboard));
        }
        cross.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            for (Scroller pane : scrollers(sheet)) {
                if (!key.isConsumed()) {
                    pane.scrollBy(key);
                }
            }
        });
        getChildren().add(scrim);
        cover();
        applyCss();
        getParent().layout();
        Node field = content.lookup(".text-input");
        boolean inView = field instanceof TextArea
                || (field != null && scrollers(sheet).stream().allMatch(pane -> pane.shows(field)));
        restore(inView ? new Focus(requireNonNull(field), false) : new Focus(cross, byKeyboard));
        return close;
    }

    boolean isOpen() {
        return !getChildren().isEmpty();
    }

    void closeTop() {
        close(getChildren().get(getChildren().size() - 1));
    }

    void closeAll() {
        while (isOpen()) {
            closeTop();
        }
    }

    /** A scroll pane asks its content for a height without a width, which is too little for text that wraps. */
    private static ScrollPane fitted(Region content) {
        ScrollPane body = new Scroller() {
            @Override
            protected double computePrefHeight(double width) {
                return Math.ceil(content.prefHeight(getWidth() > 0 ? getWidth() : content.prefWidth(-1))) + 2;
            }
        };
        body.widthProperty().addListener((property, old, now) -> Platform.runLater(body::requestLayout));
        content.needsLayoutProperty().addListener((property, old, dirty) -> {
            if (dirty) {
                body.requestLayout();
            }
        });
        body.setContent(content);
        body.setFitToWidth(true);
        body.setFitToHeight(true);
        return body;
    }

    private void close(Node scrim) {
        Focus before = focusedBefore.remove(scrim);
        getChildren().remove(scrim);
        cover();
        if (before != null) {
            restore(before);
        }
    }

    /** Only Tab can make JavaFX show the ring, so the focus steps away and back. */
    private static void restore(Focus focus) {
        Node owner = focus.owner();
        owner.requestFocus();
        Scene scene = owner.getScene();
        if (focus.ringed() && scene != null && owner.equals(scene.getFocusOwner())) {
            for (boolean back : new boolean[] {true, false}) {
                scene.getFocusOwner()
                        .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, back, false, false, false));
            }
            if (!owner.equals(scene.getFocusOwner())) {
                owner.requestFocus();
            }
        }
    }

    private static List<Scroller> scrollers(Node sheet) {
        return sheet.lookupAll(".scroll-pane").stream()
                .filter(Scroller.class::isInstance)
                .map(Scroller.class::cast)
                .toList();
    }

    private void cover() {
        setVisible(isOpen());
        behind.setDisable(isOpen());
        for (int i = 0; i < getChildren().size(); i++) {
            getChildren().get(i).setDisable(i < getChildren().size() - 1);
        }
    }
}
