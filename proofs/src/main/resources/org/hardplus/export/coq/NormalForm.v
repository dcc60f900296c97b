(* Calculation: the normal form of docs/certificates.md, as a term with the same value. *)
From Coq Require Import QArith Reals Qreals Lra Lia List Bool Classical.
From Coq Require Import FunctionalExtensionality PropExtensionality.
From Hardplus Require Import Operations Terms Rationals Ranges Evaluation Polynomials.
Import ListNotations.
Local Open Scope R_scope.

(** * Reciprocals *)

Definition leading (p : polynomial) : Q := match p with [] => 1 | x :: _ => snd x end.

Definition inverse_of_atom t := match as1 Inv t with Some p => read p | None => atom (Op1 Inv t) end.

Definition inverse (p : polynomial) : polynomial :=
  match p with
  | [] => []
  | [(m, c)] =>
      fold_right (fun x => multiply (raise (inverse_of_atom (fst x)) (snd x))) (constant (/ c)) m
  | _ => if qsame (qmul (/ leading p) (leading p)) 1
         then scale (/ leading p) (atom (Op1 Inv (write (scale (/ leading p) p))))
         else atom (Op1 Inv (write p))
  end.

Lemma inverse_ok e p : value_of e (inverse p) = / value_of e p.
Proof.
  destruct p as [| [m c] [| y p]]; [symmetry; apply Rinv_0 | |]; unfold inverse.
  - cbn [value_of fst snd]; rewrite Rplus_0_r, Rinv_mult.
    induction m as [| [a n] m IH]; cbn [fold_right product_of]; reals; [rewrite Rinv_1; ring |].
    rewrite IH, Rinv_mult, <- pow_inv; unfold inverse_of_atom.
    look; reals; meaning; rewrite ?Rinv_inv; ring.
  - generalize ((m, c) :: y :: p); intro q; destruct qsame eqn:E; reals; meaning; reals; [| easy].
    apply qsame_eq, (f_equal Q2R) in E; reals.
    now rewrite Rinv_mult, Rinv_inv, <- Rmult_assoc, E, Rmult_1_l.
Qed.

(** * Formulas *)

Definition deny t :=
  match as_truth t, as1 Not t with
  | Some b, _ => Truth (negb b)
  | _, Some a => a
  | _, _ => Op1 Not t
  end.

Definition both a b :=
  match as_truth a, as_truth b with
  | Some true, _ => b
  | Some false, _ | _, Some false => Truth false
  | _, Some true => a
  | _, _ => Op2 And a b
  end.

(* The polynomial over the size of its leading coefficient. *)
Definition sized (p : polynomial) :=
  let c := leading p in
  if negb (qle c 0) then scale (/ c) p else if qle 0 c then p else scale (/ - c) p.

Definition is_positive p :=
  match as_constant p with
  | Some c => Truth (negb (qle c 0))
  | None => Op2 Greater (write (sized p)) zero
  end.

Definition is_zero p :=
  match as_constant p with
  | Some c => Truth (qle c 0 && qle 0 c)
  | None => Op2 Equal (write (sized (if qle 0 (leading p) then p else negate p))) zero
  end.

Definition is_whole a :=
  match (do c <- as_literal a; is_integer (point c)) with Some b => Truth b | None => Op1 Integer a end.

Definition for_all s body := if as_truth body then body else Op1 (All s) (Lam body).

Lemma deny_ok t e : prop (deny t) e <-> ~ prop t e.
Proof. unfold deny; look; [destruct x | look]; cbn [negb]; meaning; tauto. Qed.

Lemma both_ok a b e : prop (both a b) e <-> prop a e /\ prop b e.
Proof. unfold both; repeat look; try destruct x; try destruct x0; meaning; tauto. Qed.

Lemma sized_ok e p : exists c, 0 < c /\ value_of e (sized p) = c * value_of e p.
Proof.
  unfold sized; repeat (order; cbn [negb]); reals; [exists 1; lra | |];
    (eexists; split; [| reflexivity]; apply Rinv_0_lt_compat; lra).
Qed.

Lemma is_positive_ok p e : prop (is_positive p) e <-> value_of e p > 0.
Proof.
  unfold is_positive; destruct as_constant eqn:E.
  - rewrite (as_constant_ok _ _ _ E); order; cbn; reals; intuition lra.
  - unfold zero; meaning; reals; destruct (sized_ok e p) as (c & ? & ->); split; nra.
Qed.

Lemma is_zero_ok p e : prop (is_zero p) e <-> value_of e p = 0.
Proof.
  unfold is_zero; destruct as_constant eqn:E.
  - rewrite (as_constant_ok _ _ _ E); repeat order; cbn; reals; intuition lra.
  - unfold zero; meaning; reals; edestruct sized_ok as (c & ? & ->); destruct qle; reals; split; nra.
Qed.

Lemma is_whole_ok a e : prop (is_whole a) e <-> integer (num a e).
Proof.
  unfold is_whole; look; [| easy]; pose proof (is_integer_ok _ _ (point_ok x)).
  destruct is_integer as [[] |]; meaning; reals; cbn in *; tauto.
Qed.

Lemma for_all_ok s t e : prop (for_all s t) e <-> forall x, prop t (push (inj s x) e).
Proof. unfold for_all; look; [| easy]; meaning; split; auto; intro H; exact (H (default s)). Qed.

Section Calculation.
  Context (defs : tree definition).

  (* Whether t is a table at constants. *)
  Fixpoint is_entry t :=
    match t with
    | App _ f (Lit _) => is_entry f
    | Var (Def k) => match get defs k with Some d => is_table d | None => false end
    | _ => false
    end.

  Definition look_up t :=
    match (if is_entry t then eval algebraic 2 0 defs [] fuel t nothing Num else None) with
    | Some i => if is_point i then Lit (fst i) else t
    | None => t
    end.

  Section Step.
    Context (rec : sort -> term -> term).

    Definition in_parts r t :=
      match t with
      | Op1 o a => Op1 o (rec (arg1 o) a)
      | Op2 o a b => Op2 o (rec (arg2 o) a) (rec (arg2 o) b)
      | Op3 o a b c => Op3 o (rec (first3 o) a) (rec Num b) (rec (last3 o) c)
      | App s f a => App s (rec (Fn s r) f) (rec s a)
      | Lam b => match r with Fn _ result => Lam (rec result b) | _ => t end
      | _ => t
      end.

    Definition poly t := read (rec Num t).
    Definition difference a b := add (poly a) (negate (poly b)).

    (* The exponent, if such a power is multiplied out. *)
    Definition expanded (base : polynomial) exponent :=
      do c <- as_literal exponent; do n <- whole c;
      if (Z.abs n <=? match base with _ :: _ :: _ => 128 | _ => 10000 end)%Z then Some n else None.

    Definition whole_power_of base (inverted : unit -> polynomial) n :=
      match n with Z0 => constant 1 | Zpos n => raise base n | Zneg n => raise (inverted tt) n end.

    (* Keeps the factors in which a denominator was written. *)
    Fixpoint one_over t : polynomial :=
      match t with
      | Op2 Multiply a b => multiply (one_over a) (one_over b)
      | Op2 Divide a b => multiply (one_over a) (poly b)
      | Op2 Power a b =>
          let base := poly a in
          match expanded base (rec Num b) with
          | Some n => whole_power_of base (fun _ => one_over a) (- n)
          | None => inverse (poly t)
          end
      | _ => inverse (poly t)
      end.

    Definition power_of a b :=
      let base := rec Num a in let exponent := rec Num b in
      match expanded (read base) exponent with
      | Some n => write (whole_power_of (read base) (fun _ => one_over a) n)
      | None => Op2 Power base exponent
      end.

    Definition branches condition a b :=
      match as_truth condition, as1 Not condition with
      | Some taken, _ => rec Num (if taken then a else b)
      | _, Some denied => Op3 Branch denied (rec Num b) (rec Num a)
      | _, _ => Op3 Branch condition (rec Num a) (rec Num b)
      end.

    Definition number t :=
      match t with
      | Op2 Add a b => write (add (poly a) (poly b))
      | Op2 Subtract a b => write (difference a b)
      | Op1 Neg a => write (negate (poly a))
      | Op2 Multiply a b => write (multiply (poly a) (poly b))
      | Op2 Divide a b => write (multiply (poly a) (one_over b))
      | Op2 Power a b => power_of a b
      | Op3 Branch c a b => branches (rec Form c) a b
      | _ => look_up (in_parts Num t)
      end.

    Definition formula t :=
      match t with
      | Op1 Not a => deny (rec Form a)
      | Op2 And a b => both (rec Form a) (rec Form b)
      | Op2 Or a b => deny (both (deny (rec Form a)) (deny (rec Form b)))
      | Op2 Implies a b => deny (both (rec Form a) (deny (rec Form b)))
      | Op2 Greater a b | Op2 Less b a => is_positive (difference a b)
      | Op2 AtMost a b | Op2 AtLeast b a => deny (is_positive (difference a b))
      | Op2 Equal a b => is_zero (difference a b)
      | Op2 Unequal a b => deny (is_zero (difference a b))
      | Op1 Integer a => is_whole (rec Num a)
      | Op1 (All s | AllIn s) (Lam b) => for_all s (rec Form b)
      | Op1 (Exists s) (Lam b) => deny (for_all s (deny (rec Form b)))
      | _ => in_parts Form t
      end.

    Context (good : env -> Prop).
    Context (good_under : forall x e, good e -> good (push x e)).
    Context (rec_ok : forall r t e, good e -> den (rec r t) e r = den t e r).

    Lemma in_parts_ok r t e : good e -> den (in_parts r t) e r = den t e r.
    Proof.
      intro; destruct t; cbn [in_parts den]; rewrite ?rec_ok by easy; try reflexivity.
      destruct r; try reflexivity; cbn [den]; extensionality x; auto.
    Qed.

    Lemma poly_ok t e : good e -> value_of e (poly t) = num t e.
    Proof. intro; unfold poly; now rewrite read_ok, rec_ok. Qed.

    Lemma difference_ok a b e : good e -> value_of e (difference a b) = num a e - num b e.
    Proof. intro; unfold difference; reals; now rewrite !poly_ok. Qed.

    Lemma expanded_ok base t n e : good e -> expanded base (rec Num t) = Some n -> num t e = IZR n.
    Proof.
      intro; rewrite <- rec_ok by easy; unfold expanded; look; [| easy].
      destruct whole eqn:E; [| easy]; destruct Z.leb; [| easy].
      intros [= <-]; meaning; reals; now apply whole_ok.
    Qed.

    Lemma whole_power_of_ok base inverted n e : value_of e (inverted tt) = / value_of e base ->
      value_of e (whole_power_of base inverted n) = powerRZ (value_of e base) n.
    Proof. intro H; destruct n; cbn [whole_power_of]; reals; now rewrite ?H, ?pow_inv. Qed.

    Lemma one_over_ok e t : good e -> value_of e (one_over t) = / num t e.
    Proof.
      intro G; assert (I : forall t, value_of e (inverse (poly t)) = / num t e)
        by (intro; now rewrite inverse_ok, poly_ok).
      induction t; try apply I; destruct o; try apply I; cbn [one_over].
      - reals; meaning; now rewrite IHt1, IHt2, Rinv_mult.
      - reals; meaning; unfold Rdiv; now rewrite IHt1, poly_ok, Rinv_mult, Rinv_inv.
      - destruct expanded as [n |] eqn:E; [meaning | apply I].
        rewrite whole_power_of_ok, (expanded_ok _ _ _ e G E), power_whole; rewrite ?poly_ok; auto.
        apply powerRZ_neg'.
    Qed.

    Context (look_up_ok : forall t e, good e -> num (look_up t) e = num t e).

    Lemma number_ok t e : good e -> num (number t) e = num t e.
    Proof.
      intro G; destruct t; try destruct o; cbn [number];
        try (rewrite look_up_ok by easy; now apply in_parts_ok);
        try (reals; now rewrite ?difference_ok, ?poly_ok, ?one_over_ok).
      - unfold power_of; destruct expanded as [n |] eqn:E; meaning; [| now rewrite !rec_ok].
        rewrite write_ok, whole_power_of_ok, (expanded_ok _ _ _ e G E), power_whole;
          rewrite ?one_over_ok, ?read_ok, ?rec_ok; auto.
      - meaning; rewrite <- (rec_ok Form t1) by easy; unfold branches, If.
        look; [destruct x | look]; meaning; unfold If; rewrite !rec_ok by easy;
          repeat destruct decide; tauto.
    Qed.

    Lemma formula_ok t e : good e -> prop (formula t) e = prop t e.
    Proof.
      intro G; destruct t; try destruct o; cbn [formula]; try (now apply in_parts_ok).
      3-5: destruct t; try (now apply in_parts_ok).
      all: apply propositional_extensionality;
        repeat rewrite ?deny_ok, ?both_ok, ?is_positive_ok, ?is_zero_ok, ?is_whole_ok, ?for_all_ok;
        rewrite ?difference_ok, ?rec_ok by easy; meaning; try tauto; try lra.
      1-2: split; intros H x; specialize (H x); rewrite rec_ok in *; auto.
      split.
      - intros [x N]%not_all_ex_not; exists x; rewrite deny_ok, rec_ok in N by auto; tauto.
      - intros [x X] N; specialize (N x); rewrite deny_ok, rec_ok in N; auto.
    Qed.
  End Step.

  Fixpoint normal_to (depth : nat) r t :=
    match depth, r with
    | O, _ => t
    | S less, Num => number (normal_to less) t
    | S less, Form => formula (normal_to less) t
    | S less, _ => in_parts (normal_to less) r t
    end.

  Definition normal := normal_to fuel.

  Context (good : env -> Prop).
  Context (world_ok : world defs good).

  Lemma look_up_ok t e : good e -> num (look_up t) e = num t e.
  Proof.
    intro G; unfold look_up; destruct is_entry; [| easy].
    assert (H : describes Num (eval algebraic 2 0 defs [] fuel t nothing Num) (num t e)).
    { apply (eval_ok _ _ _ _ _ good); auto using algebraic_sound, fits_nothing; easy. }
    destruct eval as [i |]; [| easy]; destruct is_point eqn:E; [| easy].
    meaning; reals; symmetry; now apply is_point_ok.
  Qed.

  Lemma normal_ok r t e : good e -> den (normal r t) e r = den t e r.
  Proof.
    pose proof (good_push _ _ world_ok); unfold normal; generalize fuel; intro n; revert r t e.
    induction n; [easy |]; intros [] t e G;
      [apply (number_ok _ good) | apply (formula_ok _ good) | apply (in_parts_ok _ good)];
      auto using look_up_ok.
  Qed.
End Calculation.
