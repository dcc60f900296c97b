(* The rule [mean_value], and the conjunctions and implications that rules write. *)
From Coq Require Import QArith Reals Lra Lia List Bool.
From Hardplus Require Import Operations Terms Substitution Rationals.
Import ListNotations.
Local Open Scope R_scope.

Definition is_true t := equal t (Truth true).
Definition conjoin a b := if is_true a then b else if is_true b then a else Op2 And a b.
Definition imply a b := if is_true a then b else if is_true b then b else Op2 Implies a b.

Fixpoint balanced (depth : nat) (ts : list term) :=
  match depth, ts with
  | S less, _ :: _ :: _ =>
      let half := Nat.div2 (length ts) in
      conjoin (balanced less (firstn half ts)) (balanced less (skipn half ts))
  | _, _ => fold_right conjoin (Truth true) ts
  end.

Definition all_of := balanced 64.

Lemma conjoin_ok a b e : prop (conjoin a b) e <-> prop a e /\ prop b e.
Proof. unfold conjoin, is_true; repeat look; meaning; tauto. Qed.

Lemma imply_ok a b e : prop (imply a b) e <-> (prop a e -> prop b e).
Proof. unfold imply, is_true; repeat look; meaning; tauto. Qed.

Lemma all_of_ok e ts : prop (all_of ts) e <-> Forall (fun t => prop t e) ts.
Proof.
  assert (F : forall ts, prop (fold_right conjoin (Truth true) ts) e <-> Forall (fun t => prop t e) ts).
  { induction ts0; cbn [fold_right]; [easy |]; rewrite conjoin_ok, Forall_cons_iff; tauto. }
  unfold all_of; generalize 64%nat; intro n; revert ts.
  induction n; intros [| a [| b ts]]; try apply F; cbn [balanced].
  now rewrite conjoin_ok, !IHn, <- Forall_app, firstn_skipn.
Qed.

Fixpoint distinct (ts : list term) :=
  match ts with [] => [] | t :: rest => t :: filter (fun u => negb (equal t u)) (distinct rest) end.

Lemma distinct_ok ts t : In t ts -> In t (distinct ts).
Proof.
  induction ts as [| u ts IH]; [easy |]; cbn [distinct In]; rewrite filter_In; look; cbn; tauto.
Qed.

Declare Scope term_scope.
Local Infix "+" := (Op2 Add) : term_scope.
Local Infix "-" := (Op2 Subtract) : term_scope.
Local Infix "*" := (Op2 Multiply) : term_scope.
Local Infix "/" := (Op2 Divide) : term_scope.
Local Infix "^" := (Op2 Power) : term_scope.
Delimit Scope term_scope with term.

Definition argument := Var (Bound 0).
Definition above_zero u := Op2 Greater u zero.

(* The derivative by the innermost bound variable, and the conditions under which it is one. *)
Fixpoint slope t : option (term * list term) :=
  if lacks (Bound 0) Num t then Some (zero, []) else
  match t with
  | Var (Bound O) => Some (one, [])
  | Op1 o u =>
      do (u', c) <- slope u;
      match o with
      | Neg => Some (Op1 Neg u', c)
      | Exp => Some (t * u', c)
      | Log => Some (u' / u, c ++ [above_zero u])
      | Sqrt => Some (u' / (Lit 2 * t), above_zero u :: c)
      | Soft => Some (Op1 Exp u * u' / (one + Op1 Exp u), c)
      | _ => None
      end
  | Op2 o u v =>
      do (u', c) <- slope u; do (v', d) <- slope v;
      match o with
      | Add => Some (u' + v', c ++ d)
      | Subtract => Some (u' - v', c ++ d)
      | Multiply => Some (u' * v + u * v', c ++ d)
      | Divide => Some (u' / v - u * v' / (v * v), c ++ Op2 Unequal v zero :: d)
      | Power =>
          let from_base := v * u ^ (v - one) * u' in
          match (do q <- as_literal v; whole q) with
          | Some (Zpos _) => Some (from_base, c)
          | Some _ => Some (from_base + t * Op1 Log u * zero, Op2 Unequal u zero :: c)
          | None => Some (from_base + t * Op1 Log u * v', above_zero u :: c ++ d)
          end
      | _ => None
      end
  | _ => None
  end%term.

Notation derivative := derivable_pt_lim.

Lemma derivative_near f g x l m (radius : posreal) : derivative g x l ->
  (forall y, Rabs (y - x) < radius -> f y = g y) -> m = l -> derivative f x m.
Proof.
  intros G E -> eps P; destruct (G eps P) as [delta H].
  exists (mkposreal _ (Rmin_stable_in_posreal delta radius)); cbn; intros h N [? ?]%Rmin_Rgt_l.
  rewrite !E; auto; [replace (x - x) with 0 by ring; rewrite Rabs_R0; apply radius |].
  now replace (x + h - x) with h by ring.
Qed.

Lemma derivative_eq f g x l m : derivative g x l -> (forall y, f y = g y) -> m = l -> derivative f x m.
Proof. intros; apply (derivative_near f g x l m (mkposreal 1 Rlt_0_1)); auto. Qed.

Lemma chain f g x l m : derivative g (f x) m -> derivative f x l -> derivative (fun y => g (f y)) x (m * l).
Proof. intros; now apply (derivable_pt_lim_comp f g). Qed.

Lemma derivative_whole_power x n : (0 < n)%Z \/ x <> 0 ->
  derivative (fun y => power y (IZR n)) x (IZR n * power x (IZR n - 1)).
Proof.
  rewrite <- minus_IZR, power_whole; intro H; destruct n as [| p | p].
  - eapply derivative_eq; [apply (derivable_pt_lim_const 1) | intro; apply power_whole | ring].
  - eapply derivative_eq; [apply (derivable_pt_lim_pow x (Pos.to_nat p)) | intro; apply power_whole |].
    rewrite pow_powerRZ, INR_IZR_INZ; do 2 f_equal; lia.
  - assert (x <> 0) by (destruct H; [lia | easy]); assert (x ^ Pos.to_nat p <> 0) by auto with real.
    eapply derivative_eq.
    + apply (derivable_pt_lim_div (fct_cte 1) (fun y => y ^ Pos.to_nat p));
        [apply derivable_pt_lim_const | apply derivable_pt_lim_pow | easy].
    + intro; rewrite power_whole; symmetry; apply Rmult_1_l.
    + unfold Z.sub; rewrite powerRZ_add, INR_IZR_INZ, positive_nat_Z by easy.
      change (IZR (Z.neg p)) with (- IZR (Z.pos p)); unfold fct_cte, Rsqr; cbn [powerRZ Z.opp].
      rewrite pow_1; destruct (Pos2Nat.is_succ p) as [m ->]; cbn [pow pred].
      field; auto with real.
Qed.

Lemma derivative_power u v x u' v' : derivative u x u' -> derivative v x v' -> u x > 0 ->
  derivative (fun y => power (u y) (v y)) x
    (v x * power (u x) (v x - 1) * u' + power (u x) (v x) * ln (u x) * v').
Proof.
  intros U V P; destruct (derivable_continuous_pt u x (exist _ u' U) _ P) as (radius & R & near).
  eapply (derivative_near _ _ _ _ _ (mkposreal _ R)).
  - eapply (chain _ exp); [apply derivable_pt_lim_exp |].
    apply (derivable_pt_lim_mult v (fun y => ln (u y))); [exact V |].
    apply (chain u ln); [now apply derivable_pt_lim_ln | exact U].
  - intros y Y; apply power_positive; destruct (Req_dec x y) as [<- | N]; [easy |].
    assert (H : Rabs (u y - u x) < u x) by now apply near.
    apply Rabs_def2 in H; lra.
  - rewrite !power_positive by easy; unfold mult_fct.
    replace ((v x - 1) * ln (u x)) with (v x * ln (u x) + - ln (u x)) by ring.
    rewrite exp_plus, exp_Ropp, exp_ln by easy; field; lra.
Qed.

Section Slope.
  Context (e : env).
  Let at_ x := push (inj Num x) e.

  Lemma slope_ok x t : forall t' c, slope t = Some (t', c) -> Forall (fun t => prop t (at_ x)) c ->
    derivative (fun y => num t (at_ y)) x (num t' (at_ x)).
  Proof.
    assert (K : forall t, lacks (Bound 0) Num t = true -> derivative (fun y => num t (at_ y)) x 0).
    { intros u L; eapply derivative_eq; [apply (derivable_pt_lim_const (num u (at_ 0))) | | easy].
      intro; apply (without_ok _ _ _ _ _ L); now intros [[|] | | |]. }
    induction t; intros t' c; cbn [slope];
      (destruct lacks eqn:L; [intros [= <- <-] _; exact (K _ L) | clear L K]); try easy.
    - destruct v as [[|] | | |]; try easy; intros [= <- <-] _; apply derivable_pt_lim_id.
    - destruct slope as [[u' d] |]; [specialize (IHt _ _ eq_refl) | easy].
      destruct o; try easy; intros [= <- <-]; rewrite ?Forall_app, ?Forall_cons_iff;
        unfold above_zero, zero, one; meaning; cbn [real Qden Qnum]; intro C;
        set (u := fun y => num t (at_ y) : R) in *.
      + now apply (derivable_pt_lim_opp u), IHt.
      + apply (chain u exp); [apply derivable_pt_lim_exp | tauto].
      + unfold Rdiv; rewrite Rmult_comm; apply (chain u ln); [apply derivable_pt_lim_ln, C | tauto].
      + unfold Rdiv; rewrite Rmult_comm; apply (chain u sqrt); [apply derivable_pt_lim_sqrt, C | tauto].
      + unfold Rdiv; rewrite Rmult_comm; apply (chain (fun y => 1 + exp (u y)) ln).
        * apply derivable_pt_lim_ln; apply Rplus_lt_0_compat; [lra | apply exp_pos].
        * rewrite <- Rplus_0_l; apply (derivable_pt_lim_plus (fct_cte 1) (fun y => exp (u y)));
            [apply derivable_pt_lim_const | apply (chain u exp); [apply derivable_pt_lim_exp | tauto]].
    - destruct (slope t1) as [[u' d1] |]; [specialize (IHt1 _ _ eq_refl) | easy].
      destruct (slope t2) as [[v' d2] |]; [specialize (IHt2 _ _ eq_refl) | easy].
      destruct o; try easy; try (look; [destruct whole as [n |] eqn:W; [destruct n eqn:N |] |]);
        intros [= <- <-]; rewrite ?Forall_app, ?Forall_cons_iff, ?Forall_app;
        unfold above_zero, zero, one; meaning; cbn [real Qden Qnum]; intro C;
        set (u := fun y => num t1 (at_ y) : R) in *; try set (v := fun y => num t2 (at_ y) : R) in *.
      1: apply (derivable_pt_lim_plus u v); tauto.
      1: apply (derivable_pt_lim_minus u v); tauto.
      1: apply (derivable_pt_lim_mult u v); tauto.
      1: eapply derivative_eq; [apply (derivable_pt_lim_div u v); [apply IHt1 | apply IHt2 |]; apply C
           | easy | unfold u, v, Rsqr; field; apply C].
      1-3: rewrite real_Q2R, (whole_ok _ _ W), ?Rmult_0_r, ?Rplus_0_r;
        apply (chain u (fun y => power y _)); [apply derivative_whole_power; (now left) || now right | tauto].
      1: apply (derivative_power u (fun _ => real _)); tauto.
      apply (derivative_power u (fun y => num _ (at_ y))); tauto.
  Qed.
End Slope.

(* What the rule shows of the function [Lam body] between a and b. *)
Definition mean_value_theorem body a b :=
  do (derived, conditions) <- slope body;
  let low := lift 1 a in let high := lift 1 b in
  let within := Op2 And (Op2 AtMost low argument) (Op2 AtMost argument high) in
  let between := Op2 And (Op2 Less low argument) (Op2 Less argument high) in
  let rise := lift 1 (apply Num Num (Lam body) b - apply Num Num (Lam body) a)%term in
  Some (Op2 Implies
    (Op2 And (Op2 Less a b) (Op1 (All Num) (Lam (Op2 Implies within (all_of (distinct conditions))))))
    (Op1 (Exists Num) (Lam (Op2 And between (Op2 Equal rise (derived * (high - low))%term))))).

Lemma mean_value_theorem_ok body a b t e : mean_value_theorem body a b = Some t -> prop t e.
Proof.
  unfold mean_value_theorem; destruct slope as [[derived conditions] |] eqn:S; [| easy].
  pose proof (fun e => all_of_ok e (distinct conditions)) as C.
  pose proof (fun x => apply_ok Num Num (Lam body) x e) as A.
  revert C A; generalize (all_of (distinct conditions)), (apply Num Num (Lam body)), lift_push.
  generalize (lift 1); intros under smoothness at_ U C A [= <-].
  unfold argument; meaning; intros [less smooth].
  destruct (MVT_cor2 (fun y => num body (push (inj Num y) e))
    (fun y => num derived (push (inj Num y) e)) _ _ less) as (x & rise & between).
  - intros x X; apply (slope_ok _ _ _ _ _ S); specialize (smooth x).
    rewrite !U in smooth; apply smooth, C in X; rewrite Forall_forall in *.
    auto using distinct_ok.
  - exists x; rewrite !U; meaning; now rewrite !A.
Qed.
