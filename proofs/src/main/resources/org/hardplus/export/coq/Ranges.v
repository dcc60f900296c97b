(* Intervals with rational ends. Points stay exact; products of other intervals are rounded outward.
   Enclosures of exp and ln come from outside, so that only Enclosures.v needs the library Interval. *)
From Coq Require Import QArith Qround Reals Qreals Lra Lia Psatz Bool Zpower.
From Hardplus Require Import Operations Terms Rationals.
Local Open Scope R_scope.

Definition range := (Q * Q)%type.
Definition inside (i : range) (x : R) := Q2R (fst i) <= x <= Q2R (snd i).

(* [None] says nothing of the number. *)
Definition encloses (i : option range) x := match i with Some i => inside i x | None => True end.

(* Each takes a precision in bits, and a point. *)
Record functions := { exp_at : Z -> Q -> option range; ln_at : Z -> Q -> option range }.

Definition sound (f : functions) := forall bits q,
  encloses (exp_at f bits q) (exp (Q2R q)) /\ encloses (ln_at f bits q) (ln (Q2R q)).

Definition algebraic := {| exp_at _ _ := None; ln_at _ _ := None |}.

Lemma algebraic_sound : sound algebraic.
Proof. easy. Qed.

Lemma bind_ok (P : range -> option range) i x y :
  encloses i x -> (forall j, inside j x -> encloses (P j) y) -> encloses (do j <- i; P j) y.
Proof. destruct i; cbn; auto. Qed.

Definition point (q : Q) : range := (q, q).
Definition is_point (i : range) := qsame (fst i) (snd i).
Definition whole_point (i : range) := if is_point i then whole (fst i) else None.

Lemma point_ok q : inside (point q) (Q2R q).
Proof. unfold inside; cbn; lra. Qed.

Lemma whole_inside n : inside (point (n # 1)) (IZR n).
Proof. rewrite <- Q2R_whole; apply point_ok. Qed.

Lemma is_point_ok i x : is_point i = true -> inside i x -> x = Q2R (fst i).
Proof. unfold inside; intros ->%qsame_eq; lra. Qed.

Lemma whole_point_ok i x n : whole_point i = Some n -> inside i x -> x = IZR n.
Proof.
  unfold whole_point; destruct is_point eqn:E; try easy.
  intros <-%whole_ok; now apply is_point_ok.
Qed.

Definition opposite (i : range) : range := (- snd i, - fst i)%Q.
Definition plus (i j : range) : range :=
  if is_point i && is_point j then point (qadd (fst i) (fst j))
  else (qadd (fst i) (fst j), qadd (snd i) (snd j)).
Definition least (i j : range) : range := (qmin (fst i) (fst j), qmin (snd i) (snd j)).
Definition greatest (i j : range) : range := (qmax (fst i) (fst j), qmax (snd i) (snd j)).
Definition hull (i j : range) : range := (qmin (fst i) (fst j), qmax (snd i) (snd j)).
Definition size (i : range) : range := greatest (greatest i (opposite i)) (point 0).
Definition floors (i : range) : range := (qfloor (fst i), qfloor (snd i)).
Definition step (q : Q) : Q := if qle 0 q then 1%Q else 0%Q.
Definition scaled (i : range) (q : Q) : range :=
  if qle 0 q then (qmul (fst i) q, qmul (snd i) q) else (qmul (snd i) q, qmul (fst i) q).
Definition reciprocal (i : range) : option range :=
  if qle (fst i) 0 && qle 0 (snd i) then None else Some (/ snd i, / fst i)%Q.

Ltac ends := unfold inside, point in *; reals.

Lemma opposite_ok i x : inside i x -> inside (opposite i) (- x).
Proof. unfold opposite; ends; lra. Qed.

Lemma plus_ok i j x y : inside i x -> inside j y -> inside (plus i j) (x + y).
Proof.
  intros I J; unfold plus; destruct (_ && _) eqn:E; [| ends; lra].
  apply andb_prop in E as [E F]; rewrite (is_point_ok i x), (is_point_ok j y); auto; ends; lra.
Qed.

Lemma least_ok i j x y : inside i x -> inside j y -> inside (least i j) (Rmin x y).
Proof. unfold least; ends; pieces; lra. Qed.

Lemma greatest_ok i j x y : inside i x -> inside j y -> inside (greatest i j) (Rmax x y).
Proof. unfold greatest; ends; pieces; lra. Qed.

Lemma hull_ok i j x : inside i x \/ inside j x -> inside (hull i j) x.
Proof. unfold hull; ends; pieces; lra. Qed.

Lemma size_ok i x : inside i x -> inside (size i) (Rabs x).
Proof.
  intro; replace (Rabs x) with (Rmax (Rmax x (- x)) 0).
  - unfold size; auto using greatest_ok, opposite_ok, whole_inside.
  - unfold Rmax at 2; destruct Rle_dec; pieces; lra.
Qed.

Lemma floors_ok i x : inside i x -> inside (floors i) (floor x).
Proof. unfold floors; ends; split; now apply floor_rises. Qed.

Lemma step_ok i x : inside i x -> inside (step (fst i), step (snd i)) (thresh x).
Proof. unfold step, thresh, If; destruct decide; repeat order; ends; lra. Qed.

Lemma reciprocal_ok i x : inside i x -> encloses (reciprocal i) (/ x).
Proof.
  assert (falls : forall a b, a <= b -> 0 < a \/ b < 0 -> / b <= / a).
  { intros a b ? []; [now apply Rinv_le_contravar |].
    apply Ropp_le_cancel; rewrite <- !Rinv_opp; apply Rinv_le_contravar; lra. }
  unfold reciprocal; repeat order; cbn; auto; ends; split; apply falls; lra.
Qed.

Section Precision.
  (* A power of a point stays exact if it has no more than [exact_bits] bits. *)
  Context (outer : functions) (bits exact_bits : Z).
  Context (outer_ok : sound outer).

  Definition length (q : Q) := Z.max (Z.log2 (Z.abs (Qnum q))) (Z.log2 (Zpos (Qden q))).

  Definition two_to (n : Z) : Q :=
    match n with Z0 => 1 | Zpos p => Zpos (shift_pos p 1) # 1 | Zneg p => 1 # shift_pos p 1 end.

  Definition down (q : Q) : Q :=
    if (length q <=? bits)%Z then q else
    let unit := two_to (Z.log2 (Z.abs (Qnum q)) - Z.log2 (Zpos (Qden q)) - bits) in
    qmul unit (qfloor (/ unit * q)).

  Lemma down_ok q : Q2R (down q) <= Q2R q.
  Proof.
    unfold down; destruct Z.leb; [lra |]; generalize (Z.log2 (Z.abs (Qnum q)) -
      Z.log2 (Zpos (Qden q)) - bits)%Z; intro n; cbv zeta.
    assert (H : Q2R 0 < Q2R (two_to n)) by (apply Qlt_Rlt; now destruct n).
    reals; rewrite Q2R_mult; reals; set (u := Q2R (two_to n)) in *.
    replace (Q2R q) with (u * (/ u * Q2R q)) at 2 by (field; lra).
    apply Rmult_le_compat_l; [lra | apply Int_part_bounds].
  Qed.

  Definition rounded (i : range) : range := (down (fst i), - down (- snd i))%Q.

  Lemma rounded_ok i x : inside i x -> inside (rounded i) x.
  Proof.
    pose proof (down_ok (fst i)); pose proof (down_ok (- snd i)); unfold rounded; ends; lra.
  Qed.

  Definition product (i j : range) : range :=
    if is_point i && is_point j then point (qmul (fst i) (fst j))
    else if qle 0 (fst i) && qle 0 (fst j) then (qmul (fst i) (fst j), qmul (snd i) (snd j))
    else hull (scaled i (fst j)) (scaled i (snd j)).

  Lemma product_ok i j x y : inside i x -> inside j y -> inside (product i j) (x * y).
  Proof.
    intros I J; unfold product; destruct (_ && _) eqn:E.
    { apply andb_prop in E as [E F]; rewrite (is_point_ok i x), (is_point_ok j y); auto; ends; lra. }
    clear E; destruct (_ && _) eqn:E.
    { revert E; repeat order; try easy; intros _; ends; nra. }
    assert (S : forall q, inside (scaled i q) (x * Q2R q))
      by (intro; unfold scaled; order; ends; nra).
    pose proof (S (fst j)); pose proof (S (snd j)); clear S E I; unfold hull; ends.
    assert (x * Q2R (fst j) <= x * y <= x * Q2R (snd j) \/
            x * Q2R (snd j) <= x * y <= x * Q2R (fst j))
      by (destruct (Rle_dec 0 x); [left | right]; nra).
    pieces; lra.
  Qed.

  Definition times_with (exact : bool) i j := if exact then product i j else rounded (product i j).
  Definition times i j := times_with (is_point i && is_point j) i j.

  Lemma times_with_ok b i j x y : inside i x -> inside j y -> inside (times_with b i j) (x * y).
  Proof. destruct b; cbn; auto using product_ok, rounded_ok. Qed.

  Fixpoint by_squaring exact i (n : positive) : range :=
    let square m := let half := size (by_squaring exact i m) in times_with exact half half in
    match n with xH => i | xO m => square m | xI m => times_with exact i (square m) end.

  Lemma by_squaring_ok b i x n : inside i x -> inside (by_squaring b i n) (x ^ Pos.to_nat n).
  Proof.
    assert (S : forall m, x ^ (2 * m) = Rabs (x ^ m) * Rabs (x ^ m)).
    { intro; replace (2 * m)%nat with (m + m)%nat by lia; rewrite pow_add; pieces; lra. }
    intro; induction n; cbn [by_squaring];
      [rewrite Pos2Nat.inj_xI, <- tech_pow_Rmult, S | rewrite Pos2Nat.inj_xO, S | now rewrite pow_1];
      auto using times_with_ok, size_ok.
  Qed.

  (* As one product, [-1, 2]^3 would reach -4. *)
  Definition raised i n : range :=
    if qle 0 (fst i) || qle (snd i) 0
    then by_squaring (is_point i && (length (fst i) * Zpos n <=? exact_bits)%Z) i n
    else hull (by_squaring false (fst i, 0%Q) n) (by_squaring false (0%Q, snd i) n).

  Lemma raised_ok i x n : inside i x -> inside (raised i n) (x ^ Pos.to_nat n).
  Proof.
    intro; unfold raised; destruct orb; [now apply by_squaring_ok |].
    apply hull_ok; destruct (Rle_dec x 0); [left | right]; apply by_squaring_ok; ends; lra.
  Qed.

  Definition whole_power i n : option range :=
    match n with
    | Z0 => Some (point 1)
    | Zpos n => Some (raised i n)
    | Zneg n => do j <- reciprocal i; Some (raised j n)
    end.

  Lemma whole_power_ok i x n : inside i x -> encloses (whole_power i n) (powerRZ x n).
  Proof.
    intro; destruct n; cbn [whole_power powerRZ]; [apply whole_inside | now apply raised_ok |].
    eapply bind_ok; [apply reciprocal_ok; eauto |]; intros; rewrite <- pow_inv; now apply raised_ok.
  Qed.

  (* Encloses a rising function, given a way to enclose it at a point. *)
  Definition rising (at_point : Q -> option range) (i : range) : option range :=
    if is_point i then at_point (fst i)
    else do low <- at_point (fst i); do high <- at_point (snd i); Some (fst low, snd high).

  Lemma rising_ok at_point (f : R -> R) i x :
    (forall q, encloses (at_point q) (f (Q2R q))) ->
    (forall a b, Q2R (fst i) <= a -> a <= b -> f a <= f b) ->
    inside i x -> encloses (rising at_point i) (f x).
  Proof.
    intros A M I; unfold rising; destruct is_point eqn:E; [now rewrite (is_point_ok i x) |].
    eapply bind_ok; [apply A | intros]; eapply bind_ok; [apply A | intros].
    pose proof (M (Q2R (fst i)) x); pose proof (M x (Q2R (snd i))); cbn; ends; lra.
  Qed.

  (* The root is guessed and then checked. *)
  Definition root_at (q : Q) : option range :=
    let scale := (Zpos (Qden q) * 2 ^ bits)%Z in
    let root := Z.sqrt (2 ^ bits * scale * Qnum q) in
    let low := reduced (root # Z.to_pos scale) in
    let high := if qle q (qmul low low) then low else reduced (root + 1 # Z.to_pos scale) in
    if qle (qmul low low) q && qle q (qmul high high) && qle 0 high then Some (low, high) else None.

  Lemma root_at_ok q : encloses (root_at q) (sqrt (Q2R q)).
  Proof.
    unfold root_at; set (low := reduced _); cbv zeta; fold low.
    generalize (if qle q (qmul low low) then low else
      reduced (Z.sqrt (2 ^ bits * (Zpos (Qden q) * 2 ^ bits) * Qnum q) + 1
               # Z.to_pos (Zpos (Qden q) * 2 ^ bits))); intro high; clearbody low.
    repeat order; cbn; auto; ends.
    pose proof (sqrt_pos (Q2R q)); assert (sqrt (Q2R q) * sqrt (Q2R q) = Q2R q)
      by (apply sqrt_sqrt; nra).
    split; apply Rnot_lt_le; intro; nra.
  Qed.

  Definition root := rising root_at.

  Lemma root_ok i x : inside i x -> encloses (root i) (sqrt x).
  Proof. apply rising_ok; auto using root_at_ok, sqrt_le_1_alt. Qed.

  (* Rounding never crosses a bound that holds for all arguments, as of exp and 1. *)
  Definition exp_point (q : Q) : option range :=
    if qsame q 0 then Some (point 1) else
    do i <- exp_at outer bits q;
    Some (if qle 0 q then (qmax (fst i) 1, snd i) else (qmax (fst i) 0, qmin (snd i) 1)).

  Lemma exp_point_ok q : encloses (exp_point q) (exp (Q2R q)).
  Proof.
    unfold exp_point; destruct qsame eqn:E.
    { apply qsame_eq in E as ->; rewrite Q2R_whole, exp_0; apply whole_inside. }
    eapply bind_ok; [apply outer_ok | intros].
    pose proof (exp_pos (Q2R q)); pose proof (exp_rises 0 (Q2R q));
      pose proof (exp_rises (Q2R q) 0); rewrite exp_0 in *.
    order; cbn; ends; pieces; lra.
  Qed.

  Definition exponential := rising exp_point.

  Lemma exponential_ok i x : inside i x -> encloses (exponential i) (exp x).
  Proof. apply rising_ok; auto using exp_point_ok, exp_rises. Qed.

  Definition ln_point (q : Q) : option range :=
    if qsame q 1 then Some (point 0) else if qle q 0 then None else
    do i <- ln_at outer bits q;
    Some (if qle 1 q then (qmax (fst i) 0, snd i) else (fst i, qmin (snd i) 0)).

  Lemma ln_point_ok q : encloses (ln_point q) (ln (Q2R q)).
  Proof.
    unfold ln_point; destruct qsame eqn:E.
    { apply qsame_eq in E as ->; rewrite Q2R_whole, ln_1; apply whole_inside. }
    order; [easy |]; eapply bind_ok; [apply outer_ok | intros].
    pose proof (ln_rises 1 (Q2R q)); pose proof (ln_rises (Q2R q) 1); rewrite ln_1 in *.
    order; cbn; ends; pieces; lra.
  Qed.

  Definition logarithm i := if qle (fst i) 0 then None else rising ln_point i.

  Lemma logarithm_ok i x : inside i x -> encloses (logarithm i) (ln x).
  Proof.
    unfold logarithm; order; [easy |]; apply rising_ok; [apply ln_point_ok |].
    intros; apply ln_rises; reals; lra.
  Qed.

  (* soft(y) is max(y, 0) + ln(1 + t) for t = exp(-|y|), and ln(1 + t) lies between 0 and t. *)
  Definition excess (distance : Q) : option range :=
    if qle distance (exact_bits # 1)
    then do t <- exp_point (- distance); logarithm (plus (point 1) t)
    else do t <- exp_point (- (exact_bits # 1)); Some (0%Q, snd t).

  Lemma excess_ok d : encloses (excess d) (ln (1 + exp (- Q2R d))).
  Proof.
    unfold excess; order; (eapply bind_ok; [apply exp_point_ok | intros t T]);
      rewrite Q2R_opp in T; [auto using logarithm_ok, plus_ok, whole_inside |].
    pose proof (exp_pos (- Q2R d)); pose proof (exp_rises (- Q2R d) (- Q2R (exact_bits # 1))).
    pose proof (ln_rises 1 (1 + exp (- Q2R d))) as above; rewrite ln_1 in above.
    pose proof (exp_ineq1_le (ln (1 + exp (- Q2R d)))) as below; rewrite exp_ln in below by lra.
    cbn; ends; lra.
  Qed.

  Definition soft_point (q : Q) : option range :=
    if qle q 0 then excess (- q) else do i <- excess q; Some (plus (point q) i).

  Lemma soft_point_ok q : encloses (soft_point q) (soft (Q2R q)).
  Proof.
    unfold soft_point, soft; order.
    { rewrite <- (Ropp_involutive (Q2R q)), <- Q2R_opp; apply excess_ok. }
    eapply bind_ok; [apply excess_ok | intros]; set (y := Q2R q) in *.
    pose proof (exp_pos y); pose proof (exp_pos (- y)).
    replace (1 + exp y) with (exp y * (1 + exp (- y))) by (rewrite exp_Ropp; field; lra).
    rewrite ln_mult, ln_exp by lra; apply plus_ok; [apply point_ok | assumption].
  Qed.

  Definition softplus := rising soft_point.

  Lemma softplus_ok i x : inside i x -> encloses (softplus i) (soft x).
  Proof.
    apply rising_ok; [apply soft_point_ok |]; intros a b _ H%exp_rises.
    pose proof (exp_pos a); apply ln_rises; lra.
  Qed.

  Definition power_of_positive i j : option range :=
    match whole_point (plus j j) with
    | Some n => do r <- root i; whole_power r n
    | None => do l <- logarithm i; exponential (times j l)
    end.

  Lemma power_of_positive_ok i j x y :
    0 < x -> inside i x -> inside j y -> encloses (power_of_positive i j) (power x y).
  Proof.
    intros P I J; rewrite power_positive by easy; unfold power_of_positive.
    destruct whole_point as [n |] eqn:E.
    - eapply whole_point_ok in E; [| apply plus_ok; eauto].
      eapply bind_ok; [apply root_ok; eauto | intros].
      pose proof (sqrt_lt_R0 x P); replace (exp _) with (powerRZ (sqrt x) n);
        [now apply whole_power_ok |].
      rewrite powerRZ_Rpower, <- E by easy; unfold Rpower; f_equal.
      rewrite <- (sqrt_sqrt x) at 2 by lra; rewrite ln_mult by easy; ring.
    - eapply bind_ok; [apply logarithm_ok; eauto | intros].
      now apply exponential_ok, times_with_ok.
  Qed.

  (* With a positive exponent the power rises with the base, from 0. *)
  Definition any_power i j : option range :=
    match whole_point j with
    | Some n => whole_power i n
    | None =>
        if negb (qle (fst i) 0) then power_of_positive i j
        else if qle (fst j) 0 || negb (qle 0 (fst i)) then None
        else if qle (snd i) 0 then Some (point 0)
        else do top <- power_of_positive (point (snd i)) j; Some (0%Q, snd top)
    end.

  Lemma any_power_ok i j x y : inside i x -> inside j y -> encloses (any_power i j) (power x y).
  Proof.
    intros I J; unfold any_power; destruct whole_point as [n |] eqn:E.
    { rewrite (whole_point_ok j y n), power_whole; auto using whole_power_ok. }
    order; cbn [negb]; [| apply power_of_positive_ok; auto; ends; lra].
    do 2 (order; cbn [negb orb]; try easy); assert (0 < y) by (ends; lra); order.
    { replace x with 0 by (ends; lra); rewrite power_zero by easy; apply whole_inside. }
    eapply bind_ok; [apply (power_of_positive_ok _ _ (Q2R (snd i)) y); auto using point_ok; reals; lra |].
    intros top T.
    cbn; ends; rewrite power_positive in T by lra; pose proof (exp_pos (y * ln (Q2R (snd i)))).
    destruct (Req_dec x 0) as [-> |]; [rewrite power_zero; lra |].
    rewrite power_positive by lra; pose proof (exp_pos (y * ln x)).
    enough (exp (y * ln x) <= exp (y * ln (Q2R (snd i)))) by lra.
    apply exp_rises, Rmult_le_compat_l, ln_rises; lra.
  Qed.
End Precision.
