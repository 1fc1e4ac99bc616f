package swlab.shell.ui.player;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.CodeLines;
import swlab.engine.lane.Listing;
import swlab.engine.playback.PlayableFrame;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Scroller;

/** The listing of the lane that speaks, with the current line lit. */
public final class CodeView extends Scroller {
    private static final int LISTINGS_KEPT = 3;

    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");

    private final Stepper<?> player;
    private final VBox pages = new VBox();
    /** Lanes take turns to speak, and styling a listing anew at each turn would cost a frame. */
    private final Map<Listing, VBox> recent = new HashMap<>();

    private final StringProperty language = new SimpleStringProperty(Listing.PSEUDOCODE);
    private final IntegerProperty columns = new SimpleIntegerProperty(Integer.MAX_VALUE);
    private @Nullable Listing listing;
    private VBox lines = new VBox();

    public CodeView(Stepper<?> player) {
        this.player = player;
        setId("code");
        setContent(pages);
        setFitToWidth(true);
        pages.setMinWidth(USE_PREF_SIZE);
        setAccessibleText(Messages.of(CodeView.class).get("code"));
        columns.addListener((property, old, now) -> {
            recent.clear();
            listing = null;
            update();
        });
        Controls.whileShown(
                this, this::update, player.frame(), player.lane(), player.byLine(), player.options(), language);

        viewportBoundsProperty().addListener((property, old, now) -> {
            if (old.getHeight() != now.getHeight()) {
                Platform.runLater(this::update);
            }
        });
    }

    /** The language that it shows where there is a listing in it. */
    public StringProperty language() {
        return language;
    }

    /** The number of characters at which it breaks a line. Unless this is set, it scrolls sideways. */
    public IntegerProperty columns() {
        return columns;
    }

    private void update() {
        PlayableFrame frame = player.frame().get();
        Listing next = frame.listing(player.lane().get(), language.get());
        if (!next.equals(listing)) {
            list(next);
        }
        boolean byLine = player.byLine().get() && player.showsLines();
        List<Integer> lit = frame.litLines(player.lane().get(), language.get(), byLine);
        for (int i = 0; i < lines.getChildren().size(); i++) {
            lines.getChildren().get(i).pseudoClassStateChanged(LIT, lit.contains(i));
        }
        if (!lit.isEmpty()) {
            reveal(lines.getChildren().get(lit.get(byLine ? lit.size() - 1 : lit.size() / 2)));
        }
    }

    private void list(Listing next) {
        listing = next;
        if (recent.size() > LISTINGS_KEPT) {
            recent.clear();
        }
        lines = recent.computeIfAbsent(next, this::page);
        pages.getChildren().retainAll(recent.values());
        if (lines.getParent() == null) {
            pages.getChildren().add(lines);
        }
        for (Node page : pages.getChildren()) {
            page.setVisible(page.equals(lines));
            page.setManaged(page.equals(lines));
        }
    }

    private VBox page(Listing listing) {
        VBox page = Controls.styled(new VBox(), "code");
        for (String line : CodeLines.fitted(listing.lines(), columns.get())) {
            Label label = new Label(line);
            label.setMaxWidth(Double.MAX_VALUE);
            if (line.isBlank()) {
                label.getStyleClass().add("blank");
            } else if (!line.startsWith(" ") && !line.equals("}") && !line.endsWith(";")) {
                label.getStyleClass().add("head");
            }
            if (listing.changed().contains(page.getChildren().size())) {
                label.getStyleClass().add("changed");
                label.setAccessibleHelp(Messages.of(CodeView.class).get("code.changed"));
            }
            page.getChildren().add(label);
        }
        return page;
    }

    private void reveal(Node line) {
        if (line.getLayoutBounds().getHeight() <= 0) {
            applyCss();
        }
        layout();
        double view = getViewportBounds().getHeight();
        double hidden = lines.getHeight() - view;
        Bounds place = line.getBoundsInParent();
        double top = getVvalue() * hidden;
        if (hidden > 0
                && (place.getMinY() < top + place.getHeight() || place.getMaxY() > top + view - place.getHeight())) {
            setVvalue(Math.max(0, Math.min(1, (place.getCenterY() - view / 2) / hidden)));
        }
    }
}
