(* The rule [combine]: sums, products and squares of polynomials whose signs are known. *)
From Coq Require Import QArith Reals Lra Psatz List Bool.
From Hardplus Require Import Operations Terms Rationals Polynomials NormalForm.
Local Open Scope R_scope.

Inductive recipe :=
| Premise (position : N) | Plus (a b : recipe) | Times (a b : recipe) | Square (a : recipe)
| Plain (t : term).

Inductive sign := Zero | Positive | Nonnegative | Nonzero | Any.

Definition has s x :=
  match s with Zero => x = 0 | Positive => x > 0 | Nonnegative => x >= 0 | Nonzero => x <> 0 | Any => True end.

Definition sign_of_sum s r :=
  match s, r with
  | Zero, other | other, Zero => other
  | Nonnegative, Nonnegative => Nonnegative
  | Positive, (Positive | Nonnegative) | Nonnegative, Positive => Positive
  | _, _ => Any
  end.

Definition sign_of_product s r :=
  match s, r with
  | Zero, _ | _, Zero => Zero
  | Positive, Positive => Positive
  | Nonnegative, (Positive | Nonnegative) | Positive, Nonnegative => Nonnegative
  | Nonzero, (Positive | Nonzero) | Positive, Nonzero => Nonzero
  | _, _ => Any
  end.

Definition sign_of_square s :=
  match s with Zero => Zero | Positive | Nonzero => Positive | _ => Nonnegative end.

Definition sign_of_constant c := if qle c 0 then if qle 0 c then Zero else Nonzero else Positive.

Definition excludes s c :=
  match s with
  | Zero => negb (qle c 0 && qle 0 c)
  | Positive => qle c 0
  | Nonnegative => negb (qle 0 c)
  | Nonzero => qle c 0 && qle 0 c
  | Any => false
  end.

(* The greater side, the lesser side, and the sign of their difference. *)
Definition sides (holds : bool) t :=
  match t with
  | Op2 Equal a b => Some (a, b, if holds then Zero else Nonzero)
  | Op2 Unequal a b => Some (a, b, if holds then Nonzero else Zero)
  | Op2 Greater a b | Op2 Less b a => Some (if holds then (a, b, Positive) else (b, a, Nonnegative))
  | Op2 AtLeast a b | Op2 AtMost b a => Some (if holds then (a, b, Nonnegative) else (b, a, Positive))
  | _ => None
  end.

Lemma sides_ok holds t a b s e : sides holds t = Some (a, b, s) ->
  (if holds then prop t e else ~ prop t e) -> has s (num a e - num b e).
Proof.
  destruct t; try easy; destruct o, holds; try easy; intros [= <- <- <-]; meaning; cbn [has]; lra.
Qed.

Section Combine.
  Context (calculate : sort -> term -> term) (fill : term -> term).

  Definition signed := (polynomial * sign)%type.

  Definition of_premise t : signed :=
    match match as1 Not t with Some a => sides false a | None => sides true t end with
    | Some (a, b, s) => (difference calculate a b, s)
    | None => (nil, Any)
    end.

  Fixpoint follow (premises : list signed) r : signed :=
    match r with
    | Premise i => nth (N.to_nat i) premises (nil, Any)
    | Plus a b =>
        let (p, s) := follow premises a in let (q, u) := follow premises b in (add p q, sign_of_sum s u)
    | Times a b =>
        let (p, s) := follow premises a in let (q, u) := follow premises b in
        (multiply p q, sign_of_product s u)
    | Square a => let (p, s) := follow premises a in (multiply p p, sign_of_square s)
    | Plain t =>
        let p := poly calculate (fill t) in
        (p, match as_constant p with Some c => sign_of_constant c | None => Any end)
    end.

  Definition combines premises r :=
    let (p, s) := follow (map of_premise premises) r in
    match as_constant p with Some c => excludes s c | None => false end.

  Context (e : env).
  Context (calculate_ok : forall t, num (calculate Num t) e = num t e).

  Let true_of (x : signed) := has (snd x) (value_of e (fst x)).

  Lemma of_premise_ok t : prop t e -> true_of (of_premise t).
  Proof.
    unfold of_premise; look; destruct sides as [[[a b] s] |] eqn:E; try easy; intro H;
      unfold true_of, difference, poly; reals; rewrite !calculate_ok; exact (sides_ok _ _ _ _ _ e E H).
  Qed.

  Lemma follow_ok premises r : Forall true_of premises -> true_of (follow premises r).
  Proof.
    intro P; induction r; cbn [follow].
    - generalize (N.to_nat position); induction P; intros []; now cbn [nth].
    - destruct (follow _ r1) as [p []], (follow _ r2) as [q []]; unfold true_of in *; reals;
        cbn in *; lra.
    - destruct (follow _ r1) as [p []], (follow _ r2) as [q []]; unfold true_of in *; reals;
        cbn in *; auto; nra.
    - destruct follow as [p []]; unfold true_of in *; reals; cbn in *; nra.
    - unfold true_of; cbn [fst snd]; destruct as_constant eqn:E; [| easy].
      rewrite (as_constant_ok _ _ _ E); unfold sign_of_constant; repeat order; reals; cbn; lra.
  Qed.

  Lemma combines_ok premises r : combines premises r = true -> ~ Forall (fun t => prop t e) premises.
  Proof.
    intros C P; assert (H : true_of (follow (map of_premise premises) r)).
    { apply follow_ok, Forall_map; revert P; apply Forall_impl, of_premise_ok. }
    unfold combines, true_of in *; destruct follow as [p s], as_constant eqn:E; [| easy].
    cbn [fst snd] in H; rewrite (as_constant_ok _ _ _ E) in H; revert C.
    destruct s; cbn [excludes has] in *; repeat order; try easy; reals; lra.
  Qed.
End Combine.
